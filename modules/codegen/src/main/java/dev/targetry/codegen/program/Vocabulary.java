package dev.targetry.codegen.program;

import dev.targetry.codegen.ExpressionFunction;
import dev.targetry.codegen.spi.Directive;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The directives and functions that one program has on top of the common language. */
public final class Vocabulary {
    final Map<String, Directive> directives = new HashMap<>();
    final Map<String, String> aliases = new HashMap<>();
    final Map<String, ExpressionFunction> functions = new HashMap<>();

    Vocabulary() {}

    /** The added directives, by name. */
    public Map<String, Directive> directives() {
        return directives;
    }

    /** The name of the common directive that a name stands for, which is usually itself. */
    public String commonName(String directive) {
        return aliases.getOrDefault(directive, directive);
    }

    /** The function of this name, if the backend has one. */
    public @Nullable ExpressionFunction function(String name) {
        return functions.get(name);
    }
}
