package npuzzle.search.beam;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Shortens a path in rounds. Each re-solves random windows of it on every core, and splices in what is no longer.
 * Between rounds, when the time left allows a far wider beam than before, it solves the whole puzzle anew.
 */
public final class Shortener {
    private static final int SHORTEST_WINDOW = 40;
    private static final int LONGEST_WINDOW = 600;
    private static final int WINDOWS_PER_THREAD = 3;
    private static final int MAX_WINDOWS = 32;
    private static final long FIRST_WORK_PER_MOVE = 100;
    private static final double GROWTH = 1.5;

    /**
     * A beam over the whole puzzle gets at most this many times the work of the last, and this share of the time left.
     */
    private static final int LEAP = 10;

    private static final double SHARE_OF_TIME = 0.5;

    /** Other moves for a window, and how much less the path costs with them. */
    private record Shortcut(Window window, Moves moves, long gain) {}

    private final SearchContext context;
    private final BeamProblem problem;
    private final Budget budget;
    private final Incumbent incumbent;
    private final SearchStatistics statistics;
    private final long nanosAtFirst;
    private final long workAtFirst;
    private final Random random = new Random(1);
    private Moves path;

    /** It works on the best path of the incumbent. */
    public Shortener(SearchContext context) {
        this.context = context;
        problem = BeamProblem.of(context.problem());
        budget = context.budget();
        incumbent = context.incumbent();
        statistics = incumbent.begin(BeamEngine.INSTANCE);
        path = incumbent.path();
        nanosAtFirst = budget.nanosLeft();
        workAtFirst = workDone();
    }

    /**
     * Goes on until the path meets the lower bound, or the budget throws. A round that gains nothing widens the beams.
     */
    public void run() {
        try {
            long widest = problem.leastWork();
            for (double workPerMove = FIRST_WORK_PER_MOVE; !incumbent.proved(); ) {
                long before = incumbent.cost();
                round(workPerMove);
                workPerMove *= incumbent.cost() < before ? 1 : GROWTH;
                long work = Math.min(LEAP * widest, affordableWork());
                if (work >= 2 * widest) {
                    widest = work;
                    BeamEngine.INSTANCE.search(context, work, share -> reportTime());
                    path = incumbent.path();
                    // Far narrower beams would find nothing in such a path.
                    workPerMove = Math.max(workPerMove, 0.1 * (double) work / path.length());
                }
            }
        } finally {
            report(1);
        }
    }

    /** For each of two beams, at the pace so far. */
    private long affordableWork() {
        double done = (double) (workDone() - workAtFirst);
        double left = (double) budget.nanosLeft();
        int threads = Math.max(2, budget.machine().workers().threads());
        return (long) (SHARE_OF_TIME * left * done / (double) (nanosAtFirst - budget.nanosLeft()) / threads);
    }

    /** An expansion in pushes counts as one unit of work for every three children. */
    private long workDone() {
        return Math.max(budget.expanded(), budget.generated() / 3);
    }

    private void reportTime() {
        report(1 - (double) budget.nanosLeft() / (double) nanosAtFirst);
    }

    private void report(double share) {
        budget.machine()
                .listener()
                .progress("best so far: " + context.problem().length(incumbent.path()) + " moves", share);
    }

    private void round(double workPerMove) {
        List<Window> windows = windows();
        long cost = context.problem().cost(path);
        Queue<Shortcut> shortcuts = new ConcurrentLinkedQueue<>();
        try {
            budget.machine().workers().forEach(windows.size(), () -> task -> {
                reportTime();
                Window window = windows.get(task);
                Moves moves = solve(window, (long) (workPerMove * window.length()), task % 2 == 1);
                long gain = moves == null
                        ? -1
                        : cost - context.problem().cost(spliced(List.of(new Shortcut(window, moves, 0))));
                if (moves != null && gain >= 0) {
                    shortcuts.add(new Shortcut(window, moves, gain));
                }
            });
        } finally {
            path = spliced(shortcuts);
            incumbent.offer(path, statistics);
        }
    }

    /** In the order of the path, so that one walk along it finds all their boards. */
    private List<Window> windows() {
        int count = Math.max(
                WINDOWS_PER_THREAD * budget.machine().workers().threads(),
                Math.min(MAX_WINDOWS, path.length() / SHORTEST_WINDOW));
        double longest = Math.max(SHORTEST_WINDOW, Math.min(LONGEST_WINDOW, path.length()));
        List<int[]> spans = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int length = (int) (SHORTEST_WINDOW * Math.pow(longest / SHORTEST_WINDOW, random.nextDouble()));
            int latest = Math.max(0, path.length() - length);
            int from = Math.max(0, Math.min(latest, random.nextInt(latest + length / 2) - length / 4));
            spans.add(new int[] {from, Math.min(path.length(), from + length)});
        }
        spans.sort(Comparator.comparingInt(span -> span[0]));
        List<Window> windows = new ArrayList<>();
        Board board = problem.puzzle().start();
        int at = 0;
        for (int[] span : spans) {
            board = path.slice(at, span[0]).applyTo(board);
            at = span[0];
            windows.add(Window.of(board, path, at, span[1]));
        }
        return windows;
    }

    private @Nullable Moves solve(Window window, long work, boolean backwards) {
        Puzzle part = backwards ? window.puzzle().reversed() : window.puzzle();
        int steps = context.problem().length(path.slice(window.from(), window.to()));
        // A cheaper way may be longer.
        Moves found = new Beams(budget)
                .attempt(problem.withPart(part, window.tiles()), work, problem.hasCosts() ? 2 * steps : steps);
        return !found.applyTo(part.start()).equals(part.goal()) ? null : backwards ? found.inverse() : found;
    }

    /**
     * Where shortcuts overlap, the greater gain wins. One that gains nothing still gives the next round new windows.
     */
    private Moves spliced(Collection<Shortcut> shortcuts) {
        List<Shortcut> taken = new ArrayList<>();
        for (Shortcut shortcut : shortcuts.stream()
                .sorted(Comparator.comparingLong(Shortcut::gain).reversed())
                .toList()) {
            if (taken.stream()
                    .noneMatch(other ->
                            other.window.from() < shortcut.window.to() && shortcut.window.from() < other.window.to())) {
                taken.add(shortcut);
            }
        }
        taken.sort(Comparator.comparingInt(shortcut -> shortcut.window.from()));
        Moves.Builder spliced = new Moves.Builder();
        int at = 0;
        for (Shortcut shortcut : taken) {
            spliced.add(path.slice(at, shortcut.window.from())).add(shortcut.moves);
            at = shortcut.window.to();
        }
        return spliced.add(path.slice(at, path.length())).build();
    }
}
