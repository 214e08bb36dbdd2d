package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;

/**
 * Where bytes were found.
 *
 * @param file the file, followed by {@code !member} for each archive that it is in
 * @param looseGroup the group that a code object joins if it is in no bundle
 * @param depth how many archives it is in
 */
record Origin(String file, String looseGroup, int depth) {
    static final int MAX_DEPTH = 4;

    private static final String LOOSE = "the code objects in ";

    static String looseGroupOf(String place) {
        return LOOSE + place;
    }

    static boolean isLooseGroup(String group) {
        return group.startsWith(LOOSE);
    }

    /** Returns the origin of a member of this archive. */
    Origin member(String name, ByteRange archive) {
        if (depth == MAX_DEPTH) {
            throw new ContainerException(
                    archive, 0, "archives are nested more than " + MAX_DEPTH + " deep, which is the limit; unpack it");
        }
        return new Origin(file + "!" + name, looseGroupOf(file), depth + 1);
    }
}
