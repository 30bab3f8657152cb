package npuzzle.cli;

import java.util.function.Consumer;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.lab.Rules;
import npuzzle.notation.Notation;
import npuzzle.notation.PathReader;

/** Plays moves in whatever form someone wrote them. */
final class WrittenMoves {
    private WrittenMoves() {}

    static PathReader reader(String origin, Puzzle puzzle, Rules rules, Notation notation, Consumer<String> notes) {
        Problem problem = rules.loose() == null ? Problem.of(puzzle) : Problem.of(rules.loose());
        return new PathReader(origin, problem.withMetric(rules.metric()), rules.labelled(), notation, notes);
    }
}
