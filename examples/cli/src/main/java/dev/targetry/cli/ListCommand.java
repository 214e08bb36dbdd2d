package dev.targetry.cli;

import dev.targetry.registry.Target;
import java.io.IOException;
import java.util.List;

final class ListCommand extends AnsweringCommand {
    ListCommand() {
        super("Lists the registered targets.", "  targetry list --plugins my-backend.jar");
    }

    @Override
    Status run() throws IOException {
        List<Target> targets = registry().targets();
        if (isJson()) {
            for (Target target : targets) {
                print(describe(target));
            }
        } else {
            var table = new Table();
            for (Target target : targets) {
                table.row(target.name(), target.description());
            }
            terminal().println("  Registered Targets:");
            table.print(terminal(), "    ", " - ");
        }
        return Status.OK;
    }

    private static Answer describe(Target target) {
        return new Answer()
                .with("name", target.name())
                .with("description", target.description())
                .with("backend", target.backendName())
                .with("aliasOf", target.aliasOf())
                .with("hasJit", target.hasJit())
                .with("provider", target.provider())
                .with(
                        "capabilities",
                        target.capabilities().stream().map(Class::getSimpleName).toList());
    }
}
