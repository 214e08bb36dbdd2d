package dev.targetry.amdgpu.codegen.metadata;

import dev.targetry.amdgpu.codegen.metadata.Node.Sequence;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.Tokens.RawText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds the values of one YAML document from the parser's events, giving them the types that LLVM does. */
final class YamlReader {
    private static final String INVALID = "invalid YAML in metadata: ";
    private static final int MAX_DEPTH = 100;
    private static final int MAX_ALIAS_EXPANSION = 16 << 20;

    /** What LLVM makes of a key with no value. */
    private static final Sequence EMPTY = new Sequence(List.of());

    private final RawText source;
    private final StreamReader characters;
    private final Parser parser;
    private final Map<String, Node> anchors = new HashMap<>();

    /** Every kernel repeats the same keys and most values. Sharing them keeps a large document small. */
    private final Map<String, Scalar> untagged = new HashMap<>();

    private long expansion;

    private YamlReader(RawText source) {
        String text = indentWithSpaces(source.text());
        // The parser copies an unfinished token at each refill, so the number of refills has to be bounded.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(1024, text.length() / 64))
                .build();
        this.source = source;
        this.characters = new StreamReader(settings, text);
        this.parser = new ParserImpl(settings, characters);
    }

    /** YAML forbids tabs in indentation, but LLVM counts each as a space, and assembly files have them. */
    private static String indentWithSpaces(String text) {
        if (text.indexOf('\t') < 0) {
            return text;
        }
        char[] chars = text.toCharArray();
        boolean indentation = true;
        for (int i = 0; i < chars.length; i++) {
            if (indentation && chars[i] == '\t') {
                chars[i] = ' ';
            }
            indentation = chars[i] == '\n' || (indentation && chars[i] == ' ');
        }
        return new String(chars);
    }

    /** Reads the only document of {@code source}, which must be empty or a mapping. */
    static Mapping read(RawText source) {
        return new YamlReader(source).document();
    }

    private Event next() {
        try {
            return parser.next();
        } catch (MarkedYamlEngineException e) {
            throw error(e.getProblemMark(), e.getProblem());
        } catch (ReaderException e) {
            int at = source.text().indexOf(e.getCodePoint());
            String before = source.text().substring(0, Math.max(at, 0));
            int line = (int) before.chars().filter(c -> c == '\n').count();
            throw source.location(line, at - before.lastIndexOf('\n') - 1)
                    .error(INVALID + "a control character must be escaped, between double quotes");
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The parser lets the JDK's exception for an oversized escape or version number through.
            throw error(characters.getMark(), "malformed text: " + e.getMessage());
        }
    }

    private Mapping document() {
        Mapping root = null;
        next();
        while (next().getEventId() == Event.ID.DocumentStart) {
            Event first = next();
            Node content = node(first, 0);
            if (root == null && content instanceof Mapping mapping) {
                root = mapping;
            } else if (!isAbsent(first)) {
                throw error(first.getStartMark(), "expected one document of 'key: value' lines");
            }
            next();
        }
        return root == null ? new Mapping() : root;
    }

    private Node node(Event event, int depth) {
        checkDepth(event, depth);
        if (event instanceof AliasEvent alias) {
            return aliased(alias, depth);
        }
        Node node = switch (event.getEventId()) {
            case SequenceStart -> sequence(depth + 1);
            case MappingStart -> mapping(depth + 1);
            default -> isAbsent(event) ? EMPTY : scalar((ScalarEvent) event);
        };
        NodeEvent start = (NodeEvent) event;
        if (start.getAnchor().isPresent()) {
            anchors.put(start.getAnchor().get().getValue(), node);
        }
        return node;
    }

    private Sequence sequence(int depth) {
        List<Node> items = new ArrayList<>();
        for (Event item = next(); item.getEventId() != Event.ID.SequenceEnd; item = next()) {
            items.add(node(item, depth));
        }
        return new Sequence(items);
    }

    private Mapping mapping(int depth) {
        Mapping mapping = new Mapping();
        for (Event next = next(); next.getEventId() != Event.ID.MappingEnd; next = next()) {
            if (!(node(next, depth) instanceof Scalar key)) {
                throw error(next.getStartMark(), "a key must be a scalar");
            }
            Mark mark = next.getStartMark().orElseThrow();
            if (!mapping.put(new Mapping.Entry(key, node(next(), depth), mark.getLine(), mark.getColumn()))) {
                throw error(next.getStartMark(), "duplicated mapping key");
            }
        }
        return mapping;
    }

    private static boolean isAbsent(Event event) {
        return event instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    private Scalar scalar(ScalarEvent event) {
        String text = event.getValue();
        if (text.indexOf('\uFFFD') >= 0) {
            throw error(event.getStartMark(), "the text is not UTF-8; save the file in that encoding");
        }
        String tag = event.getTag().orElse("!");
        Scalar scalar = switch (tag) {
            case "!", "tag:yaml.org,2002:str" -> untagged.computeIfAbsent(text, Scalar::infer);
            case "!int" -> Scalar.parseInteger(text);
            case "!bool" -> Scalar.parseBoolean(text);
            case "!float" -> Scalar.parseFloat(text);
            case "!nil" -> Scalar.NIL;
            default -> Scalar.of(text);
        };
        if (scalar == null) {
            throw error(event.getStartMark(), "the value is not a valid " + tag);
        }
        return scalar;
    }

    private Node aliased(AliasEvent alias, int depth) {
        Node node = anchors.get(alias.getAlias().getValue());
        if (node == null) {
            throw error(
                    alias.getStartMark(), "undefined alias '" + alias.getAlias().getValue() + "'");
        }
        charge(alias, node, depth);
        return node;
    }

    /** An alias costs nothing to read, but is written out in full; so it is counted in full. */
    private void charge(AliasEvent alias, Node node, int depth) {
        checkDepth(alias, depth);
        expansion +=
                node instanceof Scalar scalar ? Long.BYTES / 2 + scalar.text().length() : 1;
        if (expansion > MAX_ALIAS_EXPANSION) {
            throw error(alias.getStartMark(), "aliases expand to more than " + (MAX_ALIAS_EXPANSION >> 20) + " MiB");
        }
        if (node instanceof Sequence sequence) {
            for (Node item : sequence.items()) {
                charge(alias, item, depth + 1);
            }
        } else if (node instanceof Mapping mapping) {
            for (Mapping.Entry entry : mapping.entries()) {
                charge(alias, entry.key(), depth + 1);
                charge(alias, entry.value(), depth + 1);
            }
        }
    }

    private void checkDepth(Event event, int depth) {
        if (depth > MAX_DEPTH) {
            throw error(event.getStartMark(), "values nest more than " + MAX_DEPTH + " deep");
        }
    }

    private AssemblyException error(Optional<Mark> mark, String cause) {
        return source.location(
                        mark.map(Mark::getLine).orElse(0),
                        mark.map(Mark::getColumn).orElse(0))
                .error(INVALID + cause);
    }
}
