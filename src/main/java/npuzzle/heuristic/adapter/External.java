package npuzzle.heuristic.adapter;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.machine.ChildProcess;

/**
 * A heuristic that another program works out. That is sent a board, a tab and the goal, and answers with a number.
 *
 * @param check is run while an answer is awaited, and may throw to give up
 */
public record External(ChildProcess child, Runnable check) implements Heuristic {
    public static final String NAME = "external";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean admissible() {
        return false;
    }

    @Override
    public ToIntFunction<Board> towards(Board goal) {
        return board -> ask(List.of(board), goal)[0];
    }

    /** The estimates of the boards that are numbered from 0. Asking for many at once spares both programs the wait for each other. */
    public int[] estimates(IntFunction<Board> boards, int count, Board goal) {
        int most = ChildProcess.MOST_QUESTIONS;
        return IntStream.iterate(0, from -> from < count, from -> from + most)
                .flatMap(from -> IntStream.of(ask(
                        IntStream.range(from, Math.min(count, from + most))
                                .mapToObj(boards)
                                .toList(),
                        goal)))
                .toArray();
    }

    private int[] ask(List<Board> boards, Board goal) {
        String end = "\t" + goal;
        List<String> answers =
                child.ask(boards.stream().map(board -> board + end).toList(), check);
        int[] estimates = new int[boards.size()];
        for (int i = 0; i < estimates.length; i++) {
            if (i == answers.size()) {
                throw failure("ended without an answer", boards.get(i));
            }
            try {
                long rounded = Math.round(new BigDecimal(answers.get(i).strip()).doubleValue());
                estimates[i] = (int) Math.max(0, Math.min(rounded, Evaluator.CEILING));
            } catch (NumberFormatException nonsense) {
                String shown =
                        answers.get(i).substring(0, Math.min(answers.get(i).length(), 60));
                throw failure("answered '" + shown + "', which is no number,", boards.get(i));
            }
        }
        if (answers.size() > boards.size()) {
            throw failure(
                    "printed more lines than it was sent, which belong on stderr, by the time it was asked",
                    boards.get(0));
        }
        return estimates;
    }

    private HeuristicException failure(String what, Board board) {
        return new HeuristicException(
                "the heuristic command '" + child.command() + "' " + what + " for " + board, null);
    }
}
