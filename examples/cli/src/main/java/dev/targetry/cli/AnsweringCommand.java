package dev.targetry.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;

/** A subcommand that answers queries, for people or with {@code --json} for programs. */
abstract class AnsweringCommand extends Subcommand {
    /** Answers one query, by printing. */
    interface Responder {
        Status answer(String query) throws IOException;
    }

    private final Supplier<Boolean> json = options.ranked(1).flag("--json", "Print one JSON object per answer.");

    private @Nullable JsonLines jsonLines;
    private boolean printedLabels;

    AnsweringCommand(String description, String example) {
        super(description, example);
    }

    final boolean isJson() {
        return json.get();
    }

    /** Prints an answer as a line of JSON, or as labelled lines without the empty fields. */
    final void print(Answer answer) {
        if (isJson()) {
            if (jsonLines == null) {
                jsonLines = new JsonLines();
            }
            terminal().write(jsonLines.encode(answer));
            return;
        }
        var table = new Table();
        for (Map.Entry<String, @Nullable Object> field : answer.fields().entrySet()) {
            if (!Answer.text(field.getValue()).isEmpty()) {
                table.row(field.getKey() + ":", field.getValue());
            }
        }
        terminal().print(printedLabels ? "\n" : "");
        table.print(terminal());
        printedLabels = true;
    }

    /** Answers each argument, and for {@code -} each line of standard input. A bad query does not stop the rest. */
    final Status answerEach(List<String> arguments, Responder responder) throws IOException {
        Status status = Status.OK;
        for (String argument : arguments) {
            status = status.worse(argument.equals("-") ? answerLines(responder) : answer("", argument, responder));
        }
        return status;
    }

    private Status answerLines(Responder responder) throws IOException {
        Status status = Status.OK;
        var lines = new QueryLines(terminal());
        for (String line = lines.next(); line != null; line = lines.next()) {
            String place = "line " + lines.number() + ": ";
            if (line.length() > QueryLines.MAX_LENGTH) {
                String cause = "longer than " + QueryLines.MAX_LENGTH + " characters; give one query per line";
                status = status.worse(fail(new Failure(place + cause, Status.FAILED)));
            } else if (line.indexOf('\0') >= 0) {
                status = status.worse(fail(new Failure(place + "holds a zero byte; save it as UTF-8", Status.FAILED)));
            } else {
                status = status.worse(answer(place, line, responder));
            }
        }
        return status;
    }

    private Status answer(String place, String query, Responder responder) {
        try {
            return responder.answer(query);
        } catch (ParameterException e) {
            return fail(new Failure(place + e.getMessage(), Status.FAILED), query);
        } catch (IllegalArgumentException | IOException | UncheckedIOException e) {
            Failure failure = Failure.of(e instanceof UncheckedIOException ? e.getCause() : e);
            return fail(new Failure(place + failure.message(), failure.status()), query);
        }
    }

    @Override
    final Status fail(Failure failure) {
        return fail(failure, null);
    }

    private Status fail(Failure failure, @Nullable String query) {
        if (isJson()) {
            print((query == null ? new Answer() : new Answer().with("input", query)).with("error", failure.message()));
        }
        return super.fail(failure);
    }
}
