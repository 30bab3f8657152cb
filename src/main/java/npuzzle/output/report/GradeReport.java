package npuzzle.output.report;

import static npuzzle.output.Column.column;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import npuzzle.board.Problem;
import npuzzle.input.Rules;
import npuzzle.input.Task;
import npuzzle.lab.Grade;
import npuzzle.output.Column;
import npuzzle.output.Printable;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import org.jspecify.annotations.Nullable;

/**
 * What is said of people's answers.
 *
 * @param named whether each line of text says whose answer it judges
 * @param kept the columns of the input that each record repeats
 */
public record GradeReport(boolean named, List<String> kept) implements Report<Grade> {
    @Override
    public List<Column<Grade>> columns() {
        TaskColumns<Grade> ofTask = new TaskColumns<>(Grade::task);
        List<Column<Grade>> columns = new ArrayList<>(List.of(
                column("id", Grade::task, Task::id),
                column("valid", Grade::valid),
                column("length", Grade::length),
                column("shortest", Grade::shortest),
                column(
                        "optimal",
                        grade -> (grade.search() == null || !grade.valid() || grade.undecided())
                                ? null
                                : !grade.longer()),
                column("message", GradeReport::message),
                ofTask.rule(Rules.Key.METRIC),
                column(
                        "name",
                        Grade::task,
                        task -> task.extras().name().isEmpty()
                                ? null
                                : task.extras().name()),
                column("cost", Grade::cost),
                column("fault", Grade::fault),
                column("fault_at", Grade::faultAt),
                column("distances", GradeReport::distances)));
        columns.addAll(ofTask.kept(kept));
        return columns;
    }

    @Override
    public void text(List<Grade> grades, Sink out) {
        for (Grade grade : grades) {
            Task task = grade.task();
            String name = task.extras().name();
            String whose = !named
                    ? ""
                    : task.id() + (name.isEmpty() || name.equals(task.id()) ? "" : " (" + name + ")") + ": ";
            out.say(Printable.of(whose + (grade.valid() ? "valid: " : "invalid: ") + message(grade)) + "\n");
            if (task instanceof Task.Valid valid) {
                Review.print(grade.review(), valid.notation(), out);
            }
        }
    }

    private static @Nullable List<OptionalLong> distances(Grade grade) {
        return grade.review().isEmpty()
                ? null
                : grade.review().stream().map(stage -> stage.result().cost()).toList();
    }

    private static String message(Grade grade) {
        if (grade.cause() != null) {
            return grade.cause();
        }
        Problem problem = grade.problem();
        if (problem == null || grade.replay() == null) {
            return "the puzzle is indeed unsolvable";
        }
        String reached =
                "the goal is reached in " + Text.measure(problem, grade.replay().played());
        if (grade.search() == null) {
            return reached;
        } else if (grade.shortest().isEmpty()) {
            return reached + "; " + Reasons.limit(grade.search());
        }
        return grade.longer()
                ? reached + ", " + grade.excess() + " more than the " + Text.shortest(problem) + ", "
                        + grade.shortest().orElseThrow()
                : reached + ", and no path is " + Text.shorter(problem);
    }
}
