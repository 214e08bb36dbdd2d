package dev.targetry.codegen.text;

import dev.targetry.codegen.program.Diagnostics;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.spi.TokenKind;
import java.util.ArrayDeque;
import java.util.Deque;

/** The {@code .if} family. */
final class Conditionals {
    private static final class Block {
        final Place opening;

        /** Whether no further branch may be taken: one was, or the whole block is being skipped. */
        boolean isDecided = true;

        boolean isActive;
        boolean hasElse;

        Block(Place opening) {
            this.opening = opening;
        }
    }

    private final Cursor in;
    private final Deque<Block> open = new ArrayDeque<>();
    private boolean isSkipping;

    Conditionals(Cursor in) {
        this.in = in;
    }

    boolean isSkipping() {
        return isSkipping;
    }

    int depth() {
        return open.size();
    }

    /** Closes the innermost blocks, until this many are left. */
    void unwindTo(int depth) {
        while (open.size() > depth) {
            open.pop();
        }
        isSkipping = !open.isEmpty() && !open.getFirst().isActive;
    }

    void run(Builtin directive) {
        switch (directive) {
            case ELSEIF, ELSE -> {
                Block block = innermost(directive);
                if (block.hasElse) {
                    throw in.error(in.start(), directive.spelling + " after the block's .else");
                }
                block.hasElse = directive == Builtin.ELSE;
                branch(block, !block.isDecided, directive);
            }
            case ENDIF -> {
                innermost(directive);
                unwindTo(open.size() - 1);
            }
            default -> {
                Block block = new Block(in.location(in.start()));
                open.push(block);
                branch(block, !isSkipping, directive);
            }
        }
    }

    void reportUnclosed(Diagnostics diagnostics) {
        for (Block block : open) {
            diagnostics.error(block.opening, "unmatched .if; the input ends before its .endif");
        }
    }

    private Block innermost(Builtin directive) {
        if (open.isEmpty()) {
            throw in.error(in.start(), directive.spelling + " without a matching .if");
        }
        return open.getFirst();
    }

    /** A condition that is in error skips the rest of its block, so that one fault gives one message. */
    private void branch(Block block, boolean isEligible, Builtin directive) {
        block.isDecided = true;
        block.isActive = false;
        isSkipping = true;
        if (isEligible) {
            boolean holds = holds(directive);
            in.expectEnd();
            block.isDecided = holds;
            block.isActive = holds;
            isSkipping = !holds;
        } else if (directive != Builtin.ELSE) {
            in.skipToEnd();
        }
    }

    private boolean holds(Builtin directive) {
        return switch (directive) {
            case ELSE -> true;
            case IF, ELSEIF -> in.readAbsolute() != 0;
            case IFEQ -> in.readAbsolute() == 0;
            case IFGT -> in.readAbsolute() > 0;
            case IFGE -> in.readAbsolute() >= 0;
            case IFLT -> in.readAbsolute() < 0;
            case IFLE -> in.readAbsolute() <= 0;
            case IFDEF, IFNDEF -> isDefined() == (directive == Builtin.IFDEF);
            case IFB, IFNB -> in.readTextBefore(TokenKind.END).isEmpty() == (directive == Builtin.IFB);
            case IFC, IFNC -> haveSameText() == (directive == Builtin.IFC);
            case IFEQS, IFNES -> areEqualStrings() == (directive == Builtin.IFEQS);
            default -> throw directive.misrouted();
        };
    }

    private boolean isDefined() {
        DraftSymbol symbol = in.readSymbolName().symbol();
        return symbol != null && symbol.hasValue();
    }

    private boolean haveSameText() {
        String first = in.readTextBefore(TokenKind.COMMA);
        in.expect(TokenKind.COMMA);
        return first.equals(in.readTextBefore(TokenKind.END));
    }

    private boolean areEqualStrings() {
        String first = in.text();
        in.expect(TokenKind.STRING);
        in.expect(TokenKind.COMMA);
        String second = in.text();
        in.expect(TokenKind.STRING);
        return first.equals(second);
    }
}
