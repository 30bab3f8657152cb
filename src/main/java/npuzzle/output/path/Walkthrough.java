package npuzzle.output.path;

import java.util.stream.Stream;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;

/** A path for people: each step with its board. */
public final class Walkthrough {
    private final Problem problem;
    private final Moves path;
    private final Notation notation;
    private final BoardText grid;

    public Walkthrough(Problem problem, Moves path, Notation notation, boolean colour) {
        this.problem = problem;
        this.path = path;
        this.notation = notation;
        grid = new BoardText(problem, colour);
    }

    /** The number of the last step. */
    public int length() {
        return problem.length(path);
    }

    public Stream<PathStep> steps() {
        return PathStep.along(problem, path, 1);
    }

    public PathCursor cursor() {
        return new PathCursor(problem, path);
    }

    /** How many lines the text of all steps takes. */
    public long lines() {
        return (length() + 1L) * (problem.size().height() + 2);
    }

    public String text(PathStep step) {
        return step.title() + ": " + step.caption(notation) + "\n" + board(step) + "\n";
    }

    /** What a hand does at a step. */
    public String instruction(PathStep step) {
        return "step " + step.number() + " of " + length() + ": " + step.instruction();
    }

    public String board(PathStep step) {
        return grid.of(step.board(), step.tiles());
    }
}
