package npuzzle.solver;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristics;
import npuzzle.search.Budget;
import npuzzle.search.Findings;
import npuzzle.search.beam.Beam;
import npuzzle.search.beam.Shortener;
import npuzzle.search.beam.Stages;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.rows.Rows;
import org.jspecify.annotations.Nullable;

/** The ways to a path when a proof may be out of reach. Each leaves its best in the findings. */
final class ShortPaths {
    /** The nodes of a first look, by beam or by IDA*, which takes a few milliseconds. */
    private static final long GLANCE = 100_000;

    /** The nodes that a beam expands in each direction. */
    private static final long BEAM_WORK = 5_000_000;

    private static final long PROOF_WORK = 40_000_000;

    /** Each two moves between bound and path multiply a proof's work, so a wider gap than this is not tried. */
    private static final int WIDEST_GAP_TRIED = 12;

    private final Puzzle puzzle;
    private final Budget budget;
    private final Findings findings;
    private final IdaStar idaStar;

    ShortPaths(Puzzle puzzle, Budget budget, Findings findings, IdaStar idaStar) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.findings = findings;
        this.idaStar = idaStar;
    }

    /** From the cheapest method to the dearest, until one is proved shortest. */
    void auto() {
        rows();
        prove(GLANCE);
        if (Beam.fits(puzzle.size())) {
            beams(GLANCE);
        }
        proveIfNear();
        beams(BEAM_WORK);
    }

    void rows() {
        findings.credit("rows", null);
        Rows rows = new Rows(puzzle);
        while (!rows.solved()) {
            budget.checkTime();
            rows.peel();
        }
        findings.offer(rows.path());
    }

    void beam() {
        findings.credit("beam", null);
        beams(GLANCE);
        beams(BEAM_WORK);
    }

    void improve() {
        prove(GLANCE);
        proveIfNear();
        new Shortener(puzzle, Objects.requireNonNull(findings.path()), budget, findings).run();
    }

    private void proveIfNear() {
        if (Objects.requireNonNull(findings.path()).length() - findings.lowerBound() <= WIDEST_GAP_TRIED) {
            prove(PROOF_WORK);
        }
    }

    /** On one thread and with no tables, so that the outcome depends on neither. */
    private void prove(long nodes) {
        if (findings.proved()) {
            return;
        }
        AtomicLong left = new AtomicLong(nodes);
        idaStar.search(Heuristics.LINEAR_CONFLICT, spent -> left.addAndGet(-spent) > 0, false);
    }

    /** From the start and from the goal at once. The two paths differ, and the shorter is kept. */
    private void beams(long work) {
        if (findings.proved()) {
            return;
        }
        @Nullable Moves[] paths = new Moves[2];
        try {
            budget.machine()
                    .workers()
                    .forEach(
                            2,
                            () -> end -> paths[end] = end == 0
                                    ? Stages.solve(puzzle, work, budget)
                                    : Stages.solve(puzzle.reversed(), work, budget)
                                            .inverse());
        } finally {
            for (Moves path : paths) {
                if (path != null) {
                    findings.credit("beam", null);
                    findings.offer(path);
                }
            }
        }
    }
}
