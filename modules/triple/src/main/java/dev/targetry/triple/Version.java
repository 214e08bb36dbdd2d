package dev.targetry.triple;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * The version of an OS or an environment: up to three numbers. The ordering takes a missing number for zero, while
 * {@link #equals} tells {@code 14} from {@code 14.0}.
 */
public final class Version implements Comparable<Version> {
    private static final Version ZERO = new Version(new long[] {0});
    private static final int KEPT_NUMBERS = 3;
    private static final int MAX_NUMBERS = 5;

    private final long[] numbers;

    private Version(long[] numbers) {
        this.numbers = numbers;
    }

    /** Returns the version with these numbers. */
    public static Version of(int major, int minor, int patch) {
        return new Version(new long[] {major, minor, patch});
    }

    /** Reads a version as LLVM does: malformed text is 0, and the numbers wrap at 32, 31 and 31 bits. */
    static Version parse(String text) {
        if (!isWellFormed(text)) {
            return ZERO;
        }
        String[] parts = text.split("\\.", -1);
        long[] numbers = new long[Math.min(parts.length, KEPT_NUMBERS)];
        for (int i = 0; i < numbers.length; i++) {
            int number = 0;
            for (int at = 0; at < parts[i].length(); at++) {
                number = 10 * number + parts[i].charAt(at) - '0';
            }
            numbers[i] = i == 0 ? Integer.toUnsignedLong(number) : number & Integer.MAX_VALUE;
        }
        return new Version(numbers);
    }

    /** The word without the first of the names that it starts with. */
    static String after(List<String> names, String word) {
        for (String name : names) {
            if (word.startsWith(name)) {
                return word.substring(name.length());
            }
        }
        return word;
    }

    /** Whether the text is one to five numbers with dots between them. */
    static boolean isWellFormed(String text) {
        int count = 1;
        char previous = '.';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '.' && previous != '.') {
                count++;
            } else if (c < '0' || c > '9') {
                return false;
            }
            previous = c;
        }
        return previous != '.' && count <= MAX_NUMBERS;
    }

    /** Returns the first number, which is 0 if the triple gives no version. */
    public long major() {
        return number(0);
    }

    /** Returns the second number, or 0. */
    public long minor() {
        return number(1);
    }

    /** Returns the third number, or 0. */
    public long patch() {
        return number(2);
    }

    private long number(int index) {
        return index < numbers.length ? numbers[index] : 0;
    }

    @Override
    public int compareTo(Version other) {
        return Arrays.compare(Arrays.copyOf(numbers, KEPT_NUMBERS), Arrays.copyOf(other.numbers, KEPT_NUMBERS));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Version version && Arrays.equals(numbers, version.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    /** Returns the numbers that were given, with dots between them. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(".");
        for (long number : numbers) {
            text.add(Long.toString(number));
        }
        return text.toString();
    }
}
