package dev.targetry.amdgpu.codeobject;

import java.util.List;

/**
 * Says where a library's GPU code went when packaging moved it into kpack archives.
 *
 * @param file the library
 * @param key the name under which the archives list its code
 * @param searchPaths the archives, relative to the library; {@code @GFXARCH@} stands for a processor's name
 */
public record SplitCode(String file, String key, List<String> searchPaths) {
    /** Copies the list. */
    public SplitCode {
        searchPaths = List.copyOf(searchPaths);
    }

    /** Returns one sentence for people, with no full stop. */
    public String message() {
        return "The GPU code of " + file + " was split out to " + String.join(" or ", searchPaths);
    }
}
