package npuzzle.input;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** All that comes of reading a text as a batch does. */
record Read(List<Task> tasks, List<String> notes) {
    static Read of(String text) {
        return of(text, InputFormat.AUTO, CellRules.NUMBERS, null, false);
    }

    static Read of(String text, Size size) {
        return of(text, size, InputFormat.AUTO, CellRules.NUMBERS, null, false);
    }

    static Read of(String text, InputFormat format, CellRules rules, @Nullable String goal, boolean pairs) {
        return of(text, null, format, rules, goal, pairs);
    }

    private static Read of(
            String text,
            @Nullable Size size,
            InputFormat format,
            CellRules rules,
            @Nullable String goal,
            boolean pairs) {
        Read reading = new Read(new ArrayList<>(), new ArrayList<>());
        ReadOptions options = new ReadOptions(
                size,
                format,
                StandardCharsets.UTF_8,
                pairs ? ReadOptions.Purpose.PAIRS : ReadOptions.Purpose.STARTS,
                rules,
                reading.notes::add);
        Pairing pairing = new Pairing(Goals.parse(goal, options), pairs, reading.tasks::add);
        Sources.read(List.of(), new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), options, pairing);
        pairing.finish();
        return reading;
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
                .map(task -> task instanceof Task.Valid valid ? shown(valid) : ((Task.Invalid) task).message())
                .toList();
    }

    private static String shown(Task.Valid task) {
        return task.loose() == null
                ? task.puzzle().start() + " to " + task.puzzle().goal()
                : Objects.requireNonNull(task.loose()).start() + " to "
                        + task.loose().goal();
    }
}
