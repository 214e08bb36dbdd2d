package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.DwarfOptions;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.DraftSection;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Location;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads numbered {@code .file} directives, {@code .loc} and {@code .loc_label}, and makes the line table of them. */
final class LineDirectives {
    private final Output out;
    private final Program program;
    private final FileTable files;
    private final Map<DraftSection, LineProgram> sections = new LinkedHashMap<>();

    /** The last {@code .loc}, until code gives it an address. */
    private SourcePosition waiting = SourcePosition.INITIAL;

    private final Runnable placeWaiting = this::placeWaiting;
    private boolean isStatement = true;
    private boolean warnedOfChecksums;

    LineDirectives(Output out, DwarfOptions options) {
        this.out = out;
        this.program = out.program();
        this.files = new FileTable(options);
    }

    int version() {
        return files.version();
    }

    void file(Tokens in) {
        Location location = in.location(in.start());
        long number = FrameDirectives.unsigned(in);
        String directory = "";
        String name = readText(in);
        if (in.kind() == TokenKind.STRING) {
            directory = name;
            name = readText(in);
        }
        BigInteger checksum = null;
        String source = null;
        while (in.kind() != TokenKind.END) {
            if (in.accept("md5")) {
                checksum = in.readBigInteger();
            } else if (in.accept("source")) {
                source = readText(in);
            } else {
                throw in.error("unexpected token in '.file' directive; expected md5 or source");
            }
        }
        files.add(number, directory, name, checksum, source, location);
        if (!warnedOfChecksums && !files.areChecksumsConsistent()) {
            warnedOfChecksums = true;
            program.report(location.diagnostic(
                    Diagnostic.Severity.WARNING, "inconsistent use of MD5 checksums; all of them are left out"));
        }
    }

    void loc(Tokens in) {
        int mark = in.mark();
        long file = readInteger(in);
        if (!files.has(file)) {
            throw in.error(mark, "unassigned file number in '.loc' directive; name it with .file first");
        }
        long line = in.kind() == TokenKind.INTEGER ? readInteger(in) : 0;
        long column = in.kind() == TokenKind.INTEGER ? readInteger(in) : 0;
        long isa = 0;
        long discriminator = 0;
        int flags = 0;
        while (in.kind() != TokenKind.END) {
            mark = in.mark();
            switch (in.readName().text()) {
                case "is_stmt" -> isStatement = readFlag(in);
                case "basic_block" -> flags |= SourcePosition.BASIC_BLOCK;
                case "prologue_end" -> flags |= SourcePosition.PROLOGUE_END;
                case "epilogue_begin" -> flags |= SourcePosition.EPILOGUE_BEGIN;
                case "isa" -> isa = FrameDirectives.unsigned(in);
                case "discriminator" -> discriminator = FrameDirectives.unsigned(in);
                default -> throw in.error(mark, "unknown sub-directive in '.loc' directive");
            }
        }
        program.output(); // A position that is still waiting gets a row here, with no code of its own.
        flags |= isStatement ? SourcePosition.STATEMENT : 0;
        waiting = new SourcePosition(file, line, column, isa, discriminator, flags);
        program.beforeNextByte(placeWaiting);
    }

    void locLabel(Tokens in) {
        Label label = in.readSymbol();
        LineProgram rows = rows();
        rows.endSequence();
        rows.track.bind(label);
    }

    void finish() {
        for (Map.Entry<DraftSection, LineProgram> section : sections.entrySet()) {
            program.sections().switchTo(section.getKey(), 0);
            section.getValue().endSequence();
        }
        program.section(".debug_line");
        Label end = out.openLength();
        LineProgram.writeHeader(out, files);
        for (LineProgram rows : sections.values()) {
            rows.track.write();
        }
        program.bind(end);
    }

    private void placeWaiting() {
        rows().addRow(waiting);
    }

    private LineProgram rows() {
        return sections.computeIfAbsent(program.sections().current(), section -> new LineProgram(out, files));
    }

    /** Reads a plain number, since in "1 2 -3" nothing is subtracted. */
    private static long readInteger(Tokens in) {
        if (in.kind() != TokenKind.INTEGER || in.integer() >>> Integer.SIZE != 0) {
            throw in.error("expected a number from 0 to 4294967295");
        }
        long value = in.integer();
        in.next();
        return value;
    }

    private static boolean readFlag(Tokens in) {
        int mark = in.mark();
        long value = in.readAbsolute();
        if (value != 0 && value != 1) {
            throw in.error(mark, "is_stmt value not 0 or 1");
        }
        return value == 1;
    }

    private static String readText(Tokens in) {
        int mark = in.mark();
        String text = FileTable.text(in.readBytes());
        if (text.indexOf('\0') >= 0) {
            throw in.error(mark, "a line table cannot hold a NUL character");
        }
        return text;
    }
}
