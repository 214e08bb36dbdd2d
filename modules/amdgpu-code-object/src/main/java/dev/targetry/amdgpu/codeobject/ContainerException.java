package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;

/** A file is truncated, damaged, or past a limit. The message names the file and the offset. */
public final class ContainerException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    ContainerException(String message) {
        super(message);
    }

    ContainerException(String message, Throwable cause) {
        super(message, cause);
    }

    ContainerException(ByteRange bytes, long offset, String problem) {
        super(bytes.place(offset) + ": " + problem);
    }

    static ContainerException damaged(ByteRange bytes, long offset, String cause) {
        return new ContainerException(bytes, offset, cause + "; the file is truncated or damaged");
    }
}
