#include "core/simulate/netflow_row.h"
#include "core/simulate/office_network.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace flowsieve::simulate;
using namespace std::chrono_literals;

class ConversationTest : public QObject
{
    Q_OBJECT

private slots:
    void aRowHoldsWhatItsPacketsAddUpTo()
    {
        const Conversation conversation{.clientAddress = 0x0a000001,
                                        .serverAddress = 0xc0000202,
                                        .clientPort = 50'000,
                                        .serverPort = 443,
                                        .attack = "Beacon",
                                        .packets = {{1000ms, 60, 1000, tcp::syn, 128, Side::Client},
                                                    {1010ms, 52, 2000, tcp::syn | tcp::ack, 50, Side::Server},
                                                    {1020ms, 1500, 900, tcp::psh, 128, Side::Client},
                                                    {3000ms, 1500, 900, tcp::psh, 128, Side::Client, true},
                                                    {3010ms, 256, 0, tcp::rst, 50, Side::Server}}};
        std::string row;
        appendNetFlowRow(row, conversation);
        QCOMPARE(
            QString::fromStdString(row),
            "10.0.0.1,50000,192.0.2.2,443,6,91,3060,3,308,2,30,10,22,2010,2000,2000,50,128,1500,52,52,1500,"
            "1530,154,1500,1,0,0,12240,1232,2,1,0,0,2,1000,2000,0,0,0,0,0,0,1,Beacon\n");
    }

    void aMessageIsCutIntoSegments()
    {
        Dice dice(1);
        Exchange exchange(dice, 0s, Protocol::Tcp, {}, {}, 80);
        exchange.send(Side::Client, 3000);
        std::vector<int> lengths;
        for (const SimulatedPacket& packet : exchange.conversation().packets)
            lengths.push_back(packet.length);
        QCOMPARE(lengths, (std::vector{1500, 1500, 120, 40, 40}));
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
                return gap >= 0s && gap < 30s && packet.length >= 28 && packet.length <= 1500;
            }));
        }
    }
};

FLOWSIEVE_TEST(ConversationTest);
#include "conversation_test.moc"
