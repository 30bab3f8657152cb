/** What students, teachers and game makers do around a search: compare, audit, generate, verify and trace. */
package npuzzle.lab;
