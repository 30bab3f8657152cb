package npuzzle.output.report;

import static npuzzle.output.Column.column;

import java.util.List;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.input.Task;
import npuzzle.lab.Grade;
import npuzzle.output.Column;
import npuzzle.output.Printable;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.Text;

/**
 * What is said of people's answers.
 *
 * @param named whether each line of text says whose answer it judges
 */
public record GradeReport(boolean named) implements Report<Grade> {
    @Override
    public List<Column<Grade>> columns() {
        return List.of(
                column("id", Grade::task, Task::id),
                column("valid", Grade::valid),
                column("length", Grade::length),
                column("shortest", Grade::shortest),
                column("optimal", grade -> grade.shortest().isPresent() ? !grade.longer() : null),
                column("message", GradeReport::message),
                column("metric", grade -> grade.metric() == Metric.SINGLE ? null : grade.metric()),
                column("name", Grade::task, Task::name),
                column("cost", Grade::cost));
    }

    @Override
    public void text(List<Grade> grades, Sink out) {
        for (Grade grade : grades) {
            Task task = grade.task();
            String whose = !named ? "" : task.id() + (task.name() == null ? "" : " (" + task.name() + ")") + ": ";
            out.say(Printable.of(whose + (grade.valid() ? "valid: " : "invalid: ") + message(grade)) + "\n");
        }
    }

    private static String message(Grade grade) {
        if (grade.fault() != null) {
            return grade.fault();
        }
        Problem problem = grade.problem();
        if (problem == null || grade.replay() == null) {
            return "the puzzle is indeed unsolvable";
        }
        String reached =
                "the goal is reached in " + Text.measure(problem, grade.replay().played());
        if (grade.search() == null) {
            return reached;
        } else if (grade.undecided()) {
            return reached + "; " + Reasons.limit(grade.search());
        }
        return grade.longer()
                ? reached + ", " + grade.excess() + " more than the " + Text.shortest(problem) + ", "
                        + grade.shortest().orElseThrow()
                : reached + ", and no path is " + Text.shorter(problem);
    }
}
