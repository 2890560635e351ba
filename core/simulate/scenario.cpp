#include "core/simulate/scenario.h"

#include <algorithm>

namespace flowsieve::simulate {

namespace {

Time pauseAfter(const Activity& activity, Dice& dice)
{
    if (activity.rhythm == Activity::Rhythm::Once)
        return Time::max() / 2;
    if (activity.rhythm == Activity::Rhythm::Poisson)
        return std::chrono::duration_cast<Time>(activity.interval * dice.exponential());
    const Time slack = activity.interval / (activity.rhythm == Activity::Rhythm::Loose ? 2 : 20);
    return dice.between(activity.interval - slack, activity.interval + slack);
}

/// Each actor goes round 512 ports of its own, scattered over the range, so that no two conversations that
/// are close in time can be taken for one flow.
std::uint16_t ephemeralPort(std::size_t actor, std::size_t conversation)
{
    constexpr std::size_t count = 16'384;
    constexpr std::size_t scatter = 10'125; // Any odd number permutes the range.
    return std::uint16_t(49'152 + (conversation * 32 + actor) * scatter % count);
}

} // namespace

void Scenario::add(std::span<const Activity> activities)
{
    for (const Activity& activity : activities) {
        Actor actor{activity, Dice(mix(m_seed, mix(0, m_actors.size())))};
        actor.due = activity.notBefore + actor.dice.between(Time(0), activity.interval);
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
    Episode episode{actor.dice, actor.due, actor.episodes++};
    actor.activity.play(episode);
    for (Conversation& conversation : episode.conversations) {
        conversation.attack = actor.activity.attack;
        if (conversation.clientPort == 0)
            conversation.clientPort = ephemeralPort(&actor - m_actors.data(), actor.conversations++);
        const Time start = conversation.start();
        m_pending.emplace(start, std::move(conversation));
    }
    actor.due += pauseAfter(actor.activity, actor.dice);
}

} // namespace flowsieve::simulate
