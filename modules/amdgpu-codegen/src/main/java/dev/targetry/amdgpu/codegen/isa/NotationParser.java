package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.NameTable;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.List;
import java.util.Objects;

/** Reads the operands that have a {@link Notation} of their own. */
final class NotationParser {
    private static final List<String> INDEX_MODES = List.of("SRC0", "SRC1", "SRC2", "DST");
    private static final int MSG_GS = 2;
    private static final int MSG_GS_DONE = 3;
    private static final int MSG_SYSMSG = 15;

    private final InstructionSet set;
    private final NameTable<Counter> counters;

    NotationParser(InstructionSet set) {
        this.set = set;
        counters = new NameTable<>(name -> Counter.named(name, set));
    }

    /** Reads an operand in a notation, or returns false if it is written as a plain number or label. */
    boolean read(Notation notation, Tokens in, Operands out) {
        boolean isName = in.kind() == TokenKind.IDENTIFIER;
        boolean isCall = isName && in.kind(1) == TokenKind.LEFT_PAREN;
        if (isName && !notation.takesIntegers()) {
            out.word(in.readName().text());
        } else if (isCall && (notation == Notation.WAITCNT || notation == Notation.DEPCTR)) {
            readCounters(in, out);
        } else if (isCall && notation == Notation.DELAY) {
            readDelay(in, out);
        } else if (isCall && notation == Notation.HWREG && in.accept("hwreg")) {
            readHardwareRegister(in, out);
        } else if (isCall && notation == Notation.SENDMSG && in.accept("sendmsg")) {
            out.notated(notation, readMessage(in));
        } else if (isCall && notation == Notation.GPR_IDX && in.accept("gpr_idx")) {
            out.notated(notation, readIndexModes(in));
        } else if (notation == Notation.HWREG && in.accept(TokenKind.LEFT_BRACE)) {
            long[] fields = readFields(in, List.of("id", "offset", "size"), 0, 0, 32);
            out.hwreg(fields[0], fields[1], fields[2]);
        } else if (notation == Notation.EVENT && in.accept(TokenKind.LEFT_BRACE)) {
            String field = set.generation >= 12 ? "export_ready" : "dont_wait_export_ready";
            out.notated(notation, Ranges.check(field, readFields(in, List.of(field), 0)[0], 0, 1));
        } else {
            return false;
        }
        return true;
    }

    private void readCounters(Tokens in, Operands out) {
        int given = 0;
        boolean more = true;
        while (more) {
            Counter counter = Objects.requireNonNull(counters.get(in.readName()));
            if (counter.notation() == Notation.DEPCTR && (given & counter.mask()) != 0) {
                throw new AssemblyException("duplicate counter name " + counter.name());
            }
            given |= counter.mask();
            in.expect(TokenKind.LEFT_PAREN);
            out.field(counter, in.readAbsolute());
            in.expect(TokenKind.RIGHT_PAREN);
            more = in.accept(TokenKind.AMPERSAND) || in.accept(TokenKind.COMMA) || in.kind() != TokenKind.END;
        }
    }

    private void readDelay(Tokens in, Operands out) {
        int given = 0;
        do {
            Counter counter = Objects.requireNonNull(counters.get(in.readName()));
            if ((given & counter.mask()) != 0) {
                throw new AssemblyException("duplicate field name " + counter.name());
            }
            given |= counter.mask();
            in.expect(TokenKind.LEFT_PAREN);
            out.field(counter, counter.valueOf(in.readName().text(), set));
            in.expect(TokenKind.RIGHT_PAREN);
        } while (in.accept(TokenKind.PIPE));
    }

    private void readHardwareRegister(Tokens in, Operands out) {
        in.expect(TokenKind.LEFT_PAREN);
        long id = readNumberOrName(in, "HW_REG_");
        long offset = 0;
        long size = 32;
        if (in.accept(TokenKind.COMMA)) {
            offset = in.readAbsolute();
            in.expect(TokenKind.COMMA);
            size = in.readAbsolute();
        }
        in.expect(TokenKind.RIGHT_PAREN);
        out.hwreg(id, offset, size);
    }

    private int readMessage(Tokens in) {
        in.expect(TokenKind.LEFT_PAREN);
        boolean named = isConstant(in, "MSG_");
        long id = readNumberOrName(in, "MSG_");
        boolean geometry = id == MSG_GS || id == MSG_GS_DONE;
        String operations = geometry ? "GS_OP_" : id == MSG_SYSMSG ? "SYSMSG_OP_" : "no operations";
        boolean hasOperation = in.accept(TokenKind.COMMA);
        long operation = hasOperation ? readNumberOrName(in, operations) : 0;
        boolean hasStream = hasOperation && in.accept(TokenKind.COMMA);
        long stream = hasStream ? in.readAbsolute() : 0;
        in.expect(TokenKind.RIGHT_PAREN);
        // Only a message that is given by name is held to its own operations.
        if (named) {
            boolean needsOperation = id == MSG_SYSMSG || (geometry && set.generation < 11);
            if (hasOperation != needsOperation) {
                throw new AssemblyException(
                        needsOperation ? "missing message operation" : "message does not support operations");
            }
            if (hasOperation && (!isOperation(operations, operation) || (id == MSG_GS && operation == 0))) {
                throw new AssemblyException("invalid operation id for this message");
            }
            if (hasStream && (!geometry || operation == 0)) {
                throw new AssemblyException("message operation does not support streams");
            }
        }
        return Notations.message(id, operation, stream, set);
    }

    private boolean isOperation(String prefix, long operation) {
        return set.constantsStartingWith(prefix).stream().anyMatch(name -> set.constant(name) == operation);
    }

    /** A name that the processor lacks may still be a symbol of the program. */
    private long readNumberOrName(Tokens in, String prefix) {
        if (isConstant(in, prefix)) {
            return set.constant(in.readName().text());
        }
        String name = in.kind() == TokenKind.IDENTIFIER ? in.name().text() : "";
        if (!name.startsWith(prefix)) {
            return in.readAbsolute();
        }
        return in.readExpression() instanceof Expression.Constant constant ? constant.value() : set.constant(name);
    }

    private boolean isConstant(Tokens in, String prefix) {
        return in.kind() == TokenKind.IDENTIFIER
                && in.name().text().startsWith(prefix)
                && set.find(in.name().text()) >= 0;
    }

    private static int readIndexModes(Tokens in) {
        in.expect(TokenKind.LEFT_PAREN);
        int modes = 0;
        while (!in.accept(TokenKind.RIGHT_PAREN)) {
            if (modes != 0) {
                in.expect(TokenKind.COMMA);
            }
            modes |= 1 << readNew(in, INDEX_MODES, modes);
        }
        return modes;
    }

    /** Reads {@code name: value} pairs up to a closing brace, in place of the defaults. */
    private static long[] readFields(Tokens in, List<String> names, long... values) {
        int given = 0;
        while (!in.accept(TokenKind.RIGHT_BRACE)) {
            if (given != 0) {
                in.expect(TokenKind.COMMA);
            }
            int index = readNew(in, names, given);
            given |= 1 << index;
            in.expect(TokenKind.COLON);
            values[index] = in.readAbsolute();
        }
        return values;
    }

    /** Reads one of the names whose bit is not yet set, and gives its index. */
    private static int readNew(Tokens in, List<String> names, int given) {
        int mark = in.mark();
        int index = names.indexOf(in.readName().text());
        if (index < 0 || (given >> index & 1) != 0) {
            throw in.error(mark, "expected one of " + String.join(", ", names) + ", each at most once");
        }
        return index;
    }
}
