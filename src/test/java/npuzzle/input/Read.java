package npuzzle.input;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** All that comes of reading a text as a batch does. */
record Read(List<Task> tasks, List<String> notes) {
    static final Rules LABELS = new Rules(null, null, null, true, null);

    static Read of(String text) {
        return of(text, null, InputFormat.AUTO, Rules.NONE, false);
    }

    static Read of(String text, Size size) {
        return of(text, size, InputFormat.AUTO, Rules.NONE, false);
    }

    static Read of(String text, Rules rules) {
        return of(text, null, InputFormat.AUTO, rules, false);
    }

    static Read inPairs(String text) {
        return of(text, null, InputFormat.AUTO, Rules.NONE, true);
    }

    /** In the text, ⏎ ends a line too. */
    static Read of(String text, @Nullable Size size, InputFormat format, Rules rules, boolean pairs) {
        Read reading = new Read(new ArrayList<>(), new ArrayList<>());
        ReadOptions options = new ReadOptions(
                size, format, StandardCharsets.UTF_8, ReadOptions.Pace.STREAM, rules, Columns.NONE, reading.notes::add);
        Pairing pairing = new Pairing(Goals.parse(null, options), pairs, reading.tasks::add);
        byte[] bytes = text.replace('⏎', '\n').getBytes(StandardCharsets.UTF_8);
        Sources.read(List.of(), new ByteArrayInputStream(bytes), options, pairing);
        pairing.finish();
        return reading;
    }

    List<String> ids() {
        return tasks.stream().map(Task::id).toList();
    }

    List<Task.Valid> valid() {
        return tasks.stream()
                .filter(Task.Valid.class::isInstance)
                .map(Task.Valid.class::cast)
                .toList();
    }

    /** Each task's start, or the word "invalid". */
    List<String> starts() {
        return shown().stream()
                .map(task -> task.startsWith("line ") ? "invalid" : task.split(" to ", -1)[0])
                .toList();
    }

    List<String> errors() {
        return tasks.stream()
                .filter(Task.Invalid.class::isInstance)
                .map(task -> ((Task.Invalid) task).message())
                .toList();
    }

    /** Each task as "START to GOAL", or as its error. */
    List<String> shown() {
        return tasks.stream()
                .map(task ->
                        task instanceof Task.Valid valid ? valid.problem().toString() : ((Task.Invalid) task).message())
                .toList();
    }
}
