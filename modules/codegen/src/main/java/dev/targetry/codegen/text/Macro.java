package dev.targetry.codegen.text;

import dev.targetry.codegen.spi.TokenKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A macro: its parameters, its body, and how a call's arguments meet them. */
final class Macro {
    static final byte[] EMPTY = {};

    private static final class Parameter {
        final String name;
        boolean isRequired;
        boolean takesRest;
        byte[] fallback = EMPTY;

        Parameter(String name) {
            this.name = name;
        }
    }

    /** The parameters, as the {@code .macro} statement lists them. */
    static final class Signature {
        private final List<Parameter> parameters = new ArrayList<>();
        private final Map<String, Integer> slots = new HashMap<>();

        Signature(Cursor in, Arguments arguments) {
            for (in.accept(TokenKind.COMMA); !in.isAtEnd(); in.accept(TokenKind.COMMA)) {
                if (takesRest(parameters.size() - 1)) {
                    throw in.error("a vararg parameter should be the last parameter");
                }
                if (slots.putIfAbsent(in.name().text(), parameters.size()) != null) {
                    throw in.error("the macro has multiple parameters named '" + in.name() + "'");
                }
                parameters.add(readParameter(in, arguments));
            }
        }

        private static Parameter readParameter(Cursor in, Arguments arguments) {
            Parameter parameter = new Parameter(in.readName().text());
            if (in.accept(TokenKind.COLON)) {
                parameter.isRequired = in.accept("req");
                parameter.takesRest = !parameter.isRequired && in.accept("vararg");
                if (!parameter.isRequired && !parameter.takesRest) {
                    throw in.error("not a valid parameter qualifier; write :req or :vararg");
                }
            }
            byte[] fallback = in.accept(TokenKind.EQUAL) ? arguments.read() : null;
            parameter.fallback = fallback == null ? EMPTY : fallback;
            return parameter;
        }

        private boolean takesRest(int slot) {
            return slot >= 0 && parameters.get(slot).takesRest;
        }
    }

    private final String name;
    private final Signature signature;
    private final Place body;
    private final int bodyEnd;

    /** By style, since that is the one in force at the call. */
    private final Map<Template.Style, Template> templates = new EnumMap<>(Template.Style.class);

    /** How often the macro has been expanded. */
    long expansions;

    Macro(String name, Signature signature, Place body, int bodyEnd) {
        this.name = "macro '" + name + "'";
        this.signature = signature;
        this.body = body;
        this.bodyEnd = bodyEnd;
    }

    Template template(Template.Style style) {
        Template template = templates.get(style);
        if (template == null) {
            template = new Template(name, body, bodyEnd, signature.slots, style);
            templates.put(style, template);
        }
        return template;
    }

    /** Reads a call's arguments, and gives them in the order of the template's slots. */
    byte[][] readArguments(Cursor in, Arguments arguments, Template.Style style) {
        int count = signature.parameters.size();
        byte[][] slots = new byte[count + Template.COUNTERS][];
        boolean hadKeyword = false;
        for (int position = 0; !in.isAtEnd(); position++) {
            if (position == count) {
                throw in.error("too many positional arguments; " + name + " has " + count + " parameters");
            }
            boolean hasKeyword = in.kind() == TokenKind.IDENTIFIER && in.kind(1) == TokenKind.EQUAL;
            if (hadKeyword && !hasKeyword) {
                throw in.error("cannot mix positional and keyword arguments");
            }
            hadKeyword = hasKeyword;
            int slot = hasKeyword ? readKeyword(in) : position;
            byte[] value = style == Template.Style.ALTERNATE ? arguments.readAlternate() : null;
            if (value == null) {
                value = signature.takesRest(position) ? arguments.readRest() : arguments.read();
            }
            if (value != null) {
                slots[slot] = value;
            }
            in.accept(TokenKind.COMMA);
        }
        fillDefaults(in, slots);
        return slots;
    }

    private int readKeyword(Cursor in) {
        Integer slot = signature.slots.get(in.name().text());
        if (slot == null) {
            throw in.error("parameter named '" + in.name() + "' does not exist for " + name);
        }
        in.next();
        in.next();
        return slot;
    }

    private void fillDefaults(Cursor in, byte[][] slots) {
        for (int slot = 0; slot < signature.parameters.size(); slot++) {
            if (slots[slot] == null) {
                Parameter parameter = signature.parameters.get(slot);
                if (parameter.isRequired) {
                    throw in.error("missing value for required parameter '" + parameter.name + "' in " + name);
                }
                slots[slot] = parameter.fallback;
            }
        }
    }
}
