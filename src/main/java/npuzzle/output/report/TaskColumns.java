package npuzzle.output.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import npuzzle.input.Rules;
import npuzzle.input.Task;
import npuzzle.output.Column;

/** The columns that a record takes over from its puzzle, in whichever report. */
record TaskColumns<T>(Function<T, Task> task) {
    Column<T> rule(Rules.Key key) {
        return Column.column(
                key.toString(), row -> task.apply(row) instanceof Task.Valid valid ? key.write(valid) : null);
    }

    /** Every rule that the given columns lack, so that a record reads back as it was meant. */
    List<Column<T>> rulesBesides(List<Column<T>> columns) {
        return List.of(Rules.Key.values()).stream()
                .map(this::rule)
                .filter(rule ->
                        columns.stream().noneMatch(column -> column.key().equals(rule.key())))
                .toList();
    }

    /** The columns of the input that are kept. */
    List<Column<T>> kept(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(index -> Column.<T>column(names.get(index), row -> {
                    List<String> values = task.apply(row).extras().kept();
                    return index < values.size() && !values.get(index).isEmpty() ? values.get(index) : null;
                }))
                .toList();
    }
}
