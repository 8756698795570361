// Every sentence that the exercises, the progress and the answers file show.
/* exported SAY */

const SAY = {
  status: { right: "Right.", wrong: "Not yet.", untouched: "Exercise not attempted yet." },
  /** @param {Node} passage */
  see: (passage) => ["See ", passage, "."],
  unconfirmed: {
    right:
      "This was right when it was last run, but the code may have changed since. Run it once more to be sure.",
    wrong:
      "This was not yet right when it was last run, but the code may have changed since. Run it once more to be sure.",
  },
  /** @param {string} message */
  toldThen: (message) => `You were told: “${message}”`,

  waiting: "Waiting for Python.",
  tryAgain: "Try again",
  changedMeanwhile:
    "The code changed after you pressed Run. Run it again to check it as it is now.",
  changedElsewhere: "This answer was changed in another tab. The box now shows that change.",
  notKept: "This browser could not save your answer, so a reload will lose it.",
  /** @param {string} name */
  ownCheck: (name) => `To have it checked, end your code with check("${name}", ...).`,
  retyped:
    "Your keyboard's special quotes, brackets, dashes or spaces were read as plain ones. A notebook takes only the plain ones.",

  /** @param {number} all */
  noneRight: (all) => `0 of ${all} right`,
  /** @param {string[]} right @param {number} all */
  someRight: (right, all) => `${right.length} of ${all} right (${right.join(", ")})`,
  /** @param {string[]} right @param {number} all */
  someOnceRight: (right, all) =>
    `${right.length} of ${all} right when last checked (${right.join(", ")})`,
  /** @param {string} lesson @param {string} heading */
  exercise: (lesson, heading) => `${lesson}, ${heading}`,
  /** @param {string} lesson @param {string} heading */
  working: (lesson, heading) => `${lesson}, working for ${heading}`,
  /** @param {Node} exercise */
  next: (exercise) => ["Next: ", exercise, "."],
  allRight: "Every exercise is right. Well done.",
  unreadableStore:
    "Your answers cannot be read. Either this browser keeps none, or a later version of the site saved them.",

  save: "Save my answers to a file",
  load: "Load answers from a file",
  clear: "Clear my answers",
  reallyClear: "Remove every answer that this browser has kept for the course, in every tab?",
  cleared: "Your answers were cleared.",
  /** @param {string} file */
  saved: (file) => `Look for ${file} among your downloads, and load it on your other device.`,
  refused: {
    unopened: "That file could not be opened. Nothing was changed.",
    foreign:
      "That is not a file of answers from this course. Choose one that “Save my answers to a file” made. Nothing was changed.",
    damaged:
      "That file of answers is damaged or cut short. Save it again on the device that it came from. Nothing was changed.",
    later:
      "A later version of this site saved that file, and this one cannot read it. Nothing was changed.",
  },
  notLoaded: "This browser could not keep the file's answers. Nothing was changed.",
  nothingNew: "No answer was taken from the file, so yours are as they were.",
  /** @param {number} count */
  loaded: (count) => (count === 1 ? "1 answer was loaded." : `${count} answers were loaded.`),
  choose:
    "This browser and the file hold different answers to these exercises. Choose which to keep. The file itself will not change.",
  chooseAgain: "Your answers changed in another tab while you chose. Please look again.",
  inBrowser: "In this browser",
  inFile: "In the file",
  keepChosen: "Keep the chosen answers",
  cancel: "Cancel",
  cancelled: "Nothing was loaded.",
};
