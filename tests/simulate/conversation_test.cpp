#include "core/simulate/office_network.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace flowsieve::simulate;
using namespace std::chrono_literals;

class ConversationTest : public QObject
{
    Q_OBJECT

private slots:
    void aMessageIsCutIntoSegments()
    {
        Dice dice(1);
        Exchange exchange(dice, 0s, Protocol::Tcp, {}, {}, 80);
        exchange.send(Side::Client, 3000);
        std::vector<std::array<std::uint32_t, 3>> seen;
        for (const SimulatedPacket& packet : exchange.conversation().packets)
            seen.push_back({packet.payloadLength, packet.sequence, packet.acknowledged});
        const decltype(seen) expected{
            {1460, 0, 0}, {1460, 1460, 0}, {80, 2920, 0}, {0, 0, 2920}, {0, 0, 3000}};
        QCOMPARE(seen, expected);
    }

    void everyConversationIsOneFlowToAProbe()
    {
        Scenario scenario(7);
        scenario.add(office::work());
        scenario.add(office::attacks());
        Time previousStart{};
        for (int count = 0; count < 20'000; ++count) {
            const Conversation conversation = scenario.next();
            QVERIFY(conversation.start() >= std::exchange(previousStart, conversation.start()));
            QVERIFY(conversation.end() - conversation.start() < 120s);
            QCOMPARE(conversation.packets.front().sender, Side::Client);
            QCOMPARE(conversation.packets.front().flags == tcp::syn, conversation.protocol == Protocol::Tcp);
            Time previous = conversation.start();
            QVERIFY(std::ranges::all_of(conversation.packets, [&previous](const SimulatedPacket& packet) {
                const Time gap = packet.time - std::exchange(previous, packet.time);
                return gap >= 0s && gap < 30s && packet.openingLength <= packet.payloadLength
                       && packet.payloadLength <= 1460;
            }));
        }
    }
};

FLOWSIEVE_TEST(ConversationTest);
#include "conversation_test.moc"
