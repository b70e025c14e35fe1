// Lays out a student's released marks. All that the server sends is shown as text.

/**
 * @typedef {{title: string, name: string, score: number | null, points: number, verdict: string, feedback?: string, comment?: string}} Exercise
 * @typedef {{lesson: string, title: string, score: number, max_score: number, pending: boolean, exercises: Exercise[]}} Marked
 */

/**
 * @param {string} tag
 * @param {string} textContent
 */
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/**
 * @param {Marked[]} lessons
 * @param {import("../work/words.js").Say} say
 */
export function marksView(lessons, say) {
  // Both languages use the decimal point, as the server's pages and the lessons' views do.
  const number = (/** @type {number | null} */ n) => n?.toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false }) ?? "?";
  const view = Object.assign(element("div", lessons.length > 0 ? "" : say("noMarks")), { className: "samuel-marks", tabIndex: 0 });
  for (const lesson of lessons) {
    view.append(element("h2", say("score", lesson.title || lesson.lesson, number(lesson.score), number(lesson.max_score))));
    if (lesson.pending) view.append(element("p", say("pending")));
    for (const { title, name, score, points, verdict, feedback, comment } of lesson.exercises) {
      view.append(element("h3", `${say("score", title || name, number(score), number(points))} · ${verdict}`));
      if (comment) view.append(element("blockquote", say("comment", comment)));
      if (feedback) view.append(element("pre", feedback));
    }
  }
  return view;
}

/**
 * Returns what makes marks news, which is the same in either language.
 * @param {Marked[]} lessons
 */
export const gist = (lessons) => lessons.map(({ lesson, exercises }) => [lesson, exercises.map(({ score, comment }) => [score, comment])]);
