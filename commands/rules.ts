import { freeCommand } from "../src/app/command.ts";
import { typed } from "../src/app/options.ts";
import { sceneFor, type Visitor } from "../src/app/seat.ts";
import { COMMON_TOPICS } from "../src/rules/common-topics.ts";
import { DICE_TOPIC } from "../src/rules/notation/topic.ts";
import { findTopic, type Topic, topicsMatching } from "../src/rules/topic.ts";
import { say } from "../src/views/reply.ts";
import { topicCard, topicList } from "../src/views/rules.ts";

function topicsFor(visitor: Visitor): Topic[] {
  return [...sceneFor(visitor).setting.topics, ...COMMON_TOPICS, DICE_TOPIC];
}

export const rules = freeCommand({
  name: "rules",
  about: "A rule in brief, with its source and this campaign's settings",
  options: {
    topic: typed("Which rule (default: list them)", {
      read: (given, visitor: Visitor) => findTopic(topicsFor(visitor), given),
      suggest: (given, visitor) => topicsMatching(topicsFor(visitor), given).map(({ name }) => name),
    }),
  },
  run(visitor, { topic }) {
    const scene = sceneFor(visitor);
    return say(topic ? topicCard(topic, scene, visitor.seat !== undefined) : topicList(topicsFor(visitor), scene));
  },
});
