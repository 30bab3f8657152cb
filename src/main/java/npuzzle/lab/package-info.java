/** What students, teachers and game makers do around a search: compare, audit, generate and grade. */
package npuzzle.lab;
