package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.Form;
import dev.targetry.codegen.spi.Fragment;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ByteSink;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A part of a subsection whose size depends on layout. */
abstract sealed class Gap {
    final Location location;

    /** Where among the subsection's known bytes the gap is. */
    long position;

    long size;

    /** The size of this gap and of all before it in the subsection. */
    long shift;

    /** Why the gap has no size in the present layout. It only counts if that layout is the last. */
    @Nullable
    AssemblyException failure;

    Gap(Location location) {
        this.location = location;
    }

    abstract void write(ByteSink out);

    /** A gap whose size is a function of where it is, and of labels. */
    abstract static sealed class Padded extends Gap {
        final Padding padding;

        Padded(Padding padding, Location location) {
            super(location);
            this.padding = padding;
        }

        abstract long sizeAt(long offset, Evaluator evaluator);

        @Override
        void write(ByteSink out) {
            padding.write(out, size);
        }
    }

    /** Reaches a multiple of a power of two, unless that takes more than a limit. */
    static final class Alignment extends Padded {
        private final long alignment;
        private final long limit;

        Alignment(long alignment, long limit, Padding padding, Location location) {
            super(padding, location);
            this.alignment = alignment;
            this.limit = limit;
        }

        @Override
        long sizeAt(long offset, Evaluator evaluator) {
            long distance = -offset & (alignment - 1);
            return distance <= limit ? distance : 0;
        }
    }

    /** Repeats its padding's value. */
    static final class Repetition extends Padded {
        private final Expression count;

        Repetition(Expression count, Padding padding, Location location) {
            super(padding, location);
            this.count = count;
        }

        @Override
        long sizeAt(long offset, Evaluator evaluator) {
            long copies = evaluator.evaluate(count);
            if (copies < 0) {
                throw new AssemblyException("invalid number of bytes: the count is " + copies);
            }
            return copies > Long.MAX_VALUE / padding.width() ? Long.MAX_VALUE : copies * padding.width();
        }
    }

    /** Reaches an offset of its section. */
    static final class Origin extends Padded {
        private final Expression target;
        private final DraftSection section;

        Origin(Expression target, DraftSection section, Padding padding, Location location) {
            super(padding, location);
            this.target = target;
            this.section = section;
        }

        @Override
        long sizeAt(long offset, Evaluator evaluator) {
            Value value = evaluator.reduce(target);
            DraftSymbol anchor = value.anchor();
            long to =
                    anchor != null && anchor.section() == section ? anchor.offset() + value.constant() : value.number();
            if (to < offset) {
                throw new AssemblyException("invalid .org offset '" + to + "' (at offset '" + offset + "')");
            }
            return to - offset;
        }
    }

    /** A gap whose bytes are a function of labels. Such a gap may never shrink, so it only sees whole layouts. */
    abstract static sealed class Encoded extends Gap {
        Encoded(Location location) {
            super(location);
        }

        /** Works the bytes out again, and says how many there are. */
        abstract long encode(Evaluator evaluator);
    }

    /** An instruction that starts in its short form. */
    static final class Relaxable extends Encoded {
        private final Field field;
        private final Form longForm;
        private final AssemblerBackend backend;
        private Form form;
        private boolean isLong;

        Relaxable(Field field, Form shortForm, Form longForm, AssemblerBackend backend) {
            super(field.location);
            this.field = field;
            this.form = shortForm;
            this.longForm = longForm;
            this.backend = backend;
            size = shortForm.size();
        }

        @Override
        long encode(Evaluator evaluator) {
            if (!isLong && !reaches(evaluator)) {
                field.widen(longForm.kind(), longForm.fixupOffset() - form.fixupOffset());
                form = longForm;
                isLong = true;
            }
            return form.size();
        }

        private boolean reaches(Evaluator evaluator) {
            field.reduce(evaluator);
            try {
                OptionalLong value = backend.resolve(field);
                value.ifPresent(form.kind()::encode);
                return value.isPresent();
            } catch (AssemblyException outOfReach) {
                return false;
            }
        }

        @Override
        void write(ByteSink out) {
            out.put(form.bits(), form.size());
        }
    }

    /** Holds the bytes of a {@link Fragment}. */
    static final class Computed extends Encoded {
        private final Fragment fragment;
        private byte[] bytes = {};

        Computed(Fragment fragment, Location location) {
            super(location);
            this.fragment = fragment;
        }

        @Override
        long encode(Evaluator evaluator) {
            bytes = fragment.encode(evaluator, bytes.length);
            return bytes.length;
        }

        @Override
        void write(ByteSink out) {
            out.put(bytes);
        }
    }
}
