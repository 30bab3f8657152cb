package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;

import java.io.IOException;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.cli.options.Syntax;
import npuzzle.input.InputException;
import npuzzle.notation.PathReader;
import npuzzle.notation.Replay;
import npuzzle.output.Printable;

final class ApplyCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("apply", "Play moves on a board, and print where they end.")
                .featuring(MOVES.required(), SOLVED, INVERSE, NOTATION)
                .taking(EXACT_GOAL)
                .taking(READING)
                .rules(
                        conflicts(SOLVED, INPUTS)
                                .advising("it begins at the goal, so it takes no board, and --goal names another"),
                        conflicts(SOLVED, LABELS).advising("give the board instead"),
                        needs(GOAL, SOLVED),
                        unusedWith(SIZE, SOLVED),
                        unusedWith(INPUT_FORMAT, SOLVED))
                .examples(
                        "  npuzzle apply 283164705 --moves UULDR",
                        "  npuzzle apply --solved 4 --notation tile --moves 'R3 D2 L U' | npuzzle");
    }

    @Override
    public Exit run(Invocation call) throws IOException {
        PuzzleInput input = new PuzzleInput(call);
        String written = input.moves(MOVES);
        PathReader reader;
        if (call.has(SOLVED)) {
            Board goal = input.goal(call.get(SOLVED));
            reader = new PathReader(
                    MOVES.name(), Problem.of(new Puzzle(goal, goal)), false, call.get(NOTATION), call::note);
        } else {
            reader = PathReader.of(MOVES.name(), input.start(), call::note);
        }
        boolean inverse = call.has(INVERSE);
        Replay replay = reader.play(written, inverse);
        if (!replay.legal()) {
            PathReader other = reader.inOtherNotation();
            throw new InputException("--moves" + (inverse ? ", undone from the last: " : ": ") + replay.fault()
                    + (other.play(written, inverse).legal()
                            ? "; all are legal with --notation " + other.notation()
                            : ""));
        }
        Problem problem = reader.problem();
        call.out().print(Printable.of(problem.text(replay.played().applyTo(problem.start()))) + "\n");
        return Exit.YES;
    }
}
