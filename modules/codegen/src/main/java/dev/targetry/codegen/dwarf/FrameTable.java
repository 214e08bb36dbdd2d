package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.objectwriter.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames as {@code .debug_frame} (DWARF 5, section 6.4.1) or as its loadable relative {@code .eh_frame}: a common
 * entry (CIE) for each kind of frame, followed by an entry (FDE) for each frame of that kind.
 */
final class FrameTable {
    enum Kind {
        EH_FRAME(".eh_frame"),
        DEBUG_FRAME(".debug_frame");

        final String section;

        Kind(String section) {
            this.section = section;
        }
    }

    private final Output out;
    private final Program program;
    private final DwarfTarget target;
    private final Kind kind;
    private final boolean isEh;
    private final int version;

    FrameTable(Output out, Kind kind, int dwarfVersion) {
        this.out = out;
        this.program = out.program();
        this.target = out.target();
        this.kind = kind;
        this.isEh = kind == Kind.EH_FRAME;
        this.version = isEh || dwarfVersion == 2 ? 1 : Math.min(dwarfVersion, 4);
    }

    void write(List<Frame> frames) {
        Map<Frame, List<Frame>> groups = new TreeMap<>(this::compareCommonParts);
        for (Frame frame : frames) {
            groups.computeIfAbsent(frame, first -> new ArrayList<>()).add(frame);
        }
        program.section(kind.section);
        int left = frames.size();
        for (List<Frame> group : groups.values()) {
            Label common = writeCommon(group.get(0));
            for (Frame frame : group) {
                writeFrame(frame, common, --left == 0);
            }
        }
    }

    private Label writeCommon(Frame frame) {
        out.blame(frame.location);
        Label start = program.here();
        Label end = out.openLength();
        ByteSink bytes = out.bytes();
        bytes.put32(isEh ? 0 : -1).put8(version).putCString(isEh ? augmentation(frame) : "");
        if (version >= 4) {
            bytes.put8(out.addressSize()).put8(0); // No segment selectors.
        }
        bytes.putUleb128(target.codeAlignment()).putSleb128(target.dataAlignment());
        writeReturnColumn(frame);
        if (isEh) {
            writeAugmentationData(frame);
        }
        DwarfTarget.FrameAddress initial = target.initialFrameAddress().orElse(null);
        if (initial != null && !frame.isSimple) {
            new FrameInstructions(bytes, target, 0).defineCfa(initial.register(), initial.offset());
        }
        program.align(isEh ? Output.OFFSET_SIZE : out.addressSize()).bind(end);
        return start;
    }

    private void writeReturnColumn(Frame frame) {
        long column =
                frame.returnColumn == Frame.USUAL_RETURN_COLUMN ? target.returnAddressRegister() : frame.returnColumn;
        if (version > 1) {
            out.bytes().putUleb128(column);
        } else if (column <= 0xFF) {
            out.bytes().put8((int) column);
        } else {
            throw frame.location.error(
                    "return column " + column + " is too large for " + kind.section + " of version 1");
        }
    }

    private static String augmentation(Frame frame) {
        return "z" + (frame.personality != null ? "P" : "") + (frame.languageData != null ? "L" : "") + "R"
                + (frame.isSignalFrame ? "S" : "");
    }

    private void writeAugmentationData(Frame frame) {
        Pointer personality = frame.personality;
        Pointer languageData = frame.languageData;
        out.bytes().putUleb128((personality != null ? 1 + personality.size(out) : 0) + (languageData != null ? 2 : 1));
        if (personality != null) {
            out.bytes().put8(personality.encoding());
            personality.write(out);
        }
        if (languageData != null) {
            out.bytes().put8(languageData.encoding());
        }
        out.bytes().put8(target.addressEncoding());
    }

    private void writeFrame(Frame frame, Label common, boolean isLast) {
        out.blame(frame.location);
        Label end = out.openLength();
        program.value(isEh ? program.here().minus(common) : common, Output.OFFSET_SIZE);
        Pointer start = new Pointer(isEh ? target.addressEncoding() : Pointer.ABSOLUTE, frame.start);
        start.write(out);
        program.value(frame.end.minus(frame.start), start.size(out));
        if (isEh) {
            out.bytes().putUleb128(frame.languageData != null ? frame.languageData.size(out) : 0);
            if (frame.languageData != null) {
                frame.languageData.write(out);
            }
        }
        frame.track.write();
        // A linker's padding between two objects' tables would read as the end of the table.
        program.align(isLast ? out.addressSize() : start.size(out)).bind(end);
    }

    /** Frames that compare as equal share a common entry. The order is the one in which LLVM writes the entries. */
    private int compareCommonParts(Frame a, Frame b) {
        int order = isEh ? name(a.personality).compareTo(name(b.personality)) : 0;
        return order != 0 ? order : Arrays.compare(commonNumbers(a), commonNumbers(b));
    }

    private long[] commonNumbers(Frame frame) {
        long simple = frame.isSimple ? 1 : 0;
        if (!isEh) {
            return new long[] {frame.returnColumn, simple};
        }
        long signal = frame.isSignalFrame ? 1 : 0;
        long hasData = frame.languageData != null ? 1 : 0;
        return new long[] {
            encoding(frame.personality), encoding(frame.languageData), signal, simple, frame.returnColumn, hasData
        };
    }

    private static String name(@Nullable Pointer pointer) {
        return pointer != null ? pointer.target().name() : "";
    }

    private static int encoding(@Nullable Pointer pointer) {
        return pointer != null ? pointer.encoding() : Pointer.ABSOLUTE;
    }
}
