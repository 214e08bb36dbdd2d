package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.abi.MessagePackException;
import dev.targetry.amdgpu.abi.MessagePackReader;
import dev.targetry.elf.ByteRange;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A value of a MessagePack or YAML document that is small enough to read whole. What it lacks reads as empty. */
final class Tree {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_SIZE = 32 << 20;

    private final ByteRange source;
    private final String text;
    private final List<Tree> items;
    private final Map<String, Tree> entries;

    private Tree(ByteRange source, String text, List<Tree> items, Map<String, Tree> entries) {
        this.source = source;
        this.text = text;
        this.items = items;
        this.entries = entries;
    }

    static Tree ofMessagePack(ByteRange source) {
        byte[] bytes = contents(source);
        try {
            return read(new MessagePackReader(bytes, 0, bytes.length), source, 0);
        } catch (MessagePackException e) {
            throw ContainerException.damaged(source, e.offset(), String.valueOf(e.getMessage()));
        }
    }

    static Tree ofYaml(ByteRange source) {
        return Yaml.read(source);
    }

    String text() {
        return text;
    }

    /** Returns a number that is not negative, or zero if there is no value. */
    long number() {
        try {
            long number = text.isEmpty() ? 0 : Long.decode(text);
            if (number >= 0) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Reported below.
        }
        throw ContainerException.damaged(source, 0, "expected a size or a count, found '" + text + "'");
    }

    List<Tree> items() {
        return items;
    }

    Map<String, Tree> entries() {
        return entries;
    }

    Tree get(String key) {
        return entries.getOrDefault(key, scalar(source, ""));
    }

    private static Tree scalar(ByteRange source, String text) {
        return new Tree(source, text, List.of(), Map.of());
    }

    private static Tree collection(ByteRange source, int depth) {
        if (depth == MAX_DEPTH) {
            throw new ContainerException(source, 0, "metadata is nested more than " + MAX_DEPTH + " deep, the limit");
        }
        return new Tree(source, "", new ArrayList<>(), new LinkedHashMap<>());
    }

    private static byte[] contents(ByteRange source) {
        if (source.size() > MAX_SIZE) {
            throw new ContainerException(source, 0, "an index or YAML note is larger than 32 MiB, the limit");
        }
        return source.toByteArray();
    }

    private static Tree read(MessagePackReader in, ByteRange source, int depth) {
        return switch (in.peek()) {
            case STRING -> scalar(source, in.readString());
            case INTEGER -> scalar(source, Long.toString(in.readLong()));
            case ARRAY -> {
                Tree array = collection(source, depth);
                for (int count = in.readArraySize(); count > 0; count--) {
                    array.items.add(read(in, source, depth + 1));
                }
                yield array;
            }
            case MAP -> {
                Tree map = collection(source, depth);
                for (int count = in.readMapSize(); count > 0; count--) {
                    map.entries.put(read(in, source, depth + 1).text, read(in, source, depth + 1));
                }
                yield map;
            }
            default -> {
                in.skip();
                yield scalar(source, "");
            }
        };
    }

    /** A class of its own, so that the parser loads only for a code object of version 2. */
    private record Yaml(ByteRange source, Iterator<Event> events) {
        static Tree read(ByteRange source) {
            String text = new String(contents(source), StandardCharsets.UTF_8).replace("\0", "");
            LoadSettings settings =
                    LoadSettings.builder().setCodePointLimit(MAX_SIZE).build();
            try {
                Yaml yaml = new Yaml(source, new ParserImpl(settings, new StreamReader(settings, text)));
                yaml.events.next(); // the start of the stream
                boolean hasDocument = yaml.events.next().getEventId() == Event.ID.DocumentStart;
                return hasDocument ? yaml.node(yaml.events.next(), 0) : scalar(source, "");
            } catch (YamlEngineException | NumberFormatException e) {
                throw ContainerException.damaged(source, 0, "the metadata is not valid YAML");
            }
        }

        private Tree node(Event start, int depth) {
            if (start instanceof ScalarEvent scalar) {
                return scalar(source, scalar.getValue());
            }
            if (start.getEventId() == Event.ID.Alias) {
                throw new ContainerException(source, 0, "the metadata has a YAML alias, which no compiler writes");
            }
            Tree tree = collection(source, depth);
            boolean isMap = start.getEventId() == Event.ID.MappingStart;
            Event.ID end = isMap ? Event.ID.MappingEnd : Event.ID.SequenceEnd;
            for (Event next = events.next(); next.getEventId() != end; next = events.next()) {
                if (isMap) {
                    tree.entries.put(node(next, depth + 1).text, node(events.next(), depth + 1));
                } else {
                    tree.items.add(node(next, depth + 1));
                }
            }
            return tree;
        }
    }
}
