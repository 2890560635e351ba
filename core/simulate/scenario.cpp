#include "core/simulate/scenario.h"

#include <algorithm>

namespace flowsieve::simulate {

namespace {

Time pauseAfter(const Activity& activity, Dice& dice)
{
    if (activity.rhythm == Activity::Rhythm::Poisson)
        return std::chrono::duration_cast<Time>(activity.interval * dice.exponential());
    const Time slack = activity.interval / (activity.rhythm == Activity::Rhythm::Loose ? 2 : 20);
    return dice.between(activity.interval - slack, activity.interval + slack);
}

} // namespace

void Scenario::add(std::span<const Activity> activities)
{
    for (const Activity& activity : activities) {
        Actor actor{activity, Dice(mix(m_seed, mix(0, m_actors.size())))};
        actor.due = actor.dice.between(Time(0), activity.interval);
        m_actors.push_back(actor);
    }
}

Conversation Scenario::next()
{
    // An episode's conversations start no earlier than it does, so nothing can overtake one that is handed
    // out.
    for (;;) {
        Actor& soonest = *std::ranges::min_element(m_actors, {}, &Actor::due);
        if (!m_pending.empty() && m_pending.begin()->first <= soonest.due)
            return std::move(m_pending.extract(m_pending.begin()).mapped());
        play(soonest);
    }
}

void Scenario::play(Actor& actor)
{
    Episode episode{actor.dice, actor.due};
    actor.activity.play(episode);
    for (Conversation& conversation : episode.conversations) {
        conversation.attack = actor.activity.attack;
        const Time start = conversation.start();
        m_pending.emplace(start, std::move(conversation));
    }
    actor.due += pauseAfter(actor.activity, actor.dice);
}

} // namespace flowsieve::simulate
