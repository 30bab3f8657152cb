package npuzzle.search.beam;

import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;

/** Tells how promising the beginning of a path is, by the beam's evaluation. One thread at a time may ask. */
public final class Prospects {
    private final PaddedBoard board;
    private final LearnedEvaluation evaluation;

    public Prospects(Puzzle puzzle) {
        this(BeamProblem.of(Problem.of(puzzle)));
    }

    private Prospects(BeamProblem problem) {
        this(problem, Weights.fittedFor(problem));
    }

    Prospects(BeamProblem problem, Weights weights) {
        board = new PaddedBoard(problem);
        evaluation = new LearnedEvaluation(board, weights);
    }

    /** The evaluation after some moves, less the start's. Less is better. */
    public int after(Moves moves) {
        int change = 0;
        for (int i = 0; i < moves.length(); i++) {
            change += evaluation.change(board, moves.get(i).ordinal());
            board.play(moves.get(i).ordinal());
        }
        for (int i = moves.length() - 1; i >= 0; i--) {
            board.play(moves.get(i).opposite().ordinal());
        }
        return change;
    }
}
