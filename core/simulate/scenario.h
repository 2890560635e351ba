// Plays recurring activities side by side, and hands out their conversations in the order they start.
#pragma once

#include "core/simulate/exchange.h"

#include <map>
#include <span>

namespace flowsieve::simulate {

/// One occurrence of an activity, such as loading a page or scanning a host.
struct Episode
{
    Dice& dice;
    Time now;               ///< When the next exchange starts. An activity moves it on as it likes.
    std::size_t number = 0; ///< Among the activity's episodes, from 0.
    std::vector<Conversation> conversations;

    Exchange open(Protocol protocol, const Host& client, const Host& server, std::uint16_t serverPort = 0)
    {
        return {dice, now, protocol, client, server, serverPort};
    }

    /// Takes the packets out of `exchange`, and returns the time of the last.
    Time add(Exchange& exchange)
    {
        return conversations.emplace_back(std::move(exchange.conversation())).end();
    }
};

struct Activity
{
    enum class Rhythm {
        Poisson, ///< Many people acting on their own.
        Loose,   ///< Within half the interval either way.
        Clock,   ///< Within a twentieth.
        Once     ///< Some time within the interval, and never again.
    };

    void (*play)(Episode&) = nullptr;
    Time interval{}; ///< The mean, from one episode to the next.
    Rhythm rhythm = Rhythm::Poisson;
    std::string_view attack; ///< The class; empty if benign.
    Time notBefore{};
};

class Scenario
{
public:
    explicit Scenario(std::uint64_t seed)
        : m_seed(seed)
    {}

    /// Each activity has its own dice, so adding more leaves the traffic of the earlier ones as it was.
    /// There may be 32 in all.
    void add(std::span<const Activity> activities);

    /// A scenario never ends. It needs at least one activity.
    Conversation next();

private:
    struct Actor
    {
        Activity activity;
        Dice dice;
        Time due{};
        std::size_t episodes = 0;
        std::size_t conversations = 0;
    };

    void play(Actor& actor);

    std::uint64_t m_seed;
    std::vector<Actor> m_actors;
    std::multimap<Time, Conversation> m_pending;
};

} // namespace flowsieve::simulate
