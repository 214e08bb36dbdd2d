package dev.targetry.cli;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** Writes answers as JSON, one object per line. Only ASCII is written, so no text can disturb a terminal. */
final class JsonLines {
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final JsonGenerator json = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .rootValueSeparator("")
            .build()
            .createGenerator(ObjectWriteContext.empty(), line);

    byte[] encode(Answer answer) {
        line.reset();
        write(answer);
        json.writeRaw('\n').flush();
        return line.toByteArray();
    }

    private void write(@Nullable Object value) {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Integer || value instanceof Long) {
            json.writeNumber(((Number) value).longValue());
        } else if (value instanceof Answer answer) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : answer.fields().entrySet()) {
                json.writeName(field.getKey());
                write(field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item);
            }
            json.writeEndArray();
        } else {
            json.writeString(value.toString());
        }
    }
}
