import { borrowerFeed } from '../../rpc/borrower-feed.ts';
import { request } from '../../rpc/feature.ts';
import { wholeNumberField } from '../../rpc/fields.ts';
import type { Clocks } from '../../rpc/table-feed.ts';
import type { ViewedBoard } from '../../rpc/table-view.ts';
import { Course, type CourseParts } from './course.ts';

export function lessonFeature(parts: CourseParts, board: ViewedBoard, clocks: Clocks) {
  const course = new Course(parts);
  const table = borrowerFeed(course, board, clocks);
  return {
    feeds: { table },
    requests: {
      open: request({ index: wholeNumberField(0, 99) }, ({ index }) => course.turnTo(index)),
      end: request({}, () => course.end()),
    },
    stop: table.stop,
  };
}
