#include "core/base/random.h"
#include "core/triage/incidents.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <algorithm>

using namespace flowsieve;

namespace {

/// Flagged flows, made up one by one. The columns' names say nothing: only their meanings do.
struct FlaggedFlows
{
    struct Flow
    {
        QString source = "10.0.0.5";
        QString target = "10.0.0.9";
        int port = 443;
        int second = 0;
        float score = 1;
        QString flags = "S";
        int bytes = 60;
    };

    void add(const Flow& flow)
    {
        test::addRow(table, {flow.source, flow.target, QString::number(flow.port), "6",
                             QString::number(flow.second), flow.flags, QString::number(flow.bytes)});
        scores.push_back(flow.score);
    }

    void drop(Meaning meaning)
    {
        std::erase_if(table.columns, [&](const Column& column) { return column.field.meaning == meaning; });
    }

    std::vector<Incident> incidents() const
    {
        return groupIncidents(table, indices(scores.size()), scores, 0, Task());
    }

    QStringList titles() const
    {
        QStringList all;
        for (const Incident& incident : incidents())
            all.append(QStringLiteral("%1 (%2)").arg(incident.title).arg(incident.rows.size()));
        return all;
    }

    Table table = Table::withFields(std::vector<Field>{{"a", Role::Identifier, Meaning::SourceAddress},
                                                       {"b", Role::Identifier, Meaning::TargetAddress},
                                                       {"c", Role::Identifier, Meaning::TargetPort},
                                                       {"d", Role::Category, Meaning::Protocol},
                                                       {"e", Role::Time, Meaning::Start},
                                                       {"flags", Role::Category},
                                                       {"g", Role::Number, Meaning::Bytes}});
    std::vector<float> scores;
};

QString numberedHost(int number)
{
    return QStringLiteral("192.0.2.%1").arg(number);
}

} // namespace

class IncidentsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void aScanOfAThousandPortsIsOneIncident()
    {
        FlaggedFlows flows;
        for (int port = 1; port <= 1000; ++port)
            flows.add({.port = port, .second = 100 + port / 10, .score = port == 7 ? 3.F : 1.F});
        QCOMPARE(flows.titles(), {"10.0.0.5 → 1,000 ports on 10.0.0.9 (1000)"});
        const Incident scan = flows.incidents().front();
        QCOMPARE(scan.span, (TimeSpan{100, 200}));
        QCOMPARE(scan.strangest, 6U);
        QCOMPARE(scan.shared,
                 (std::vector{Meaning::SourceAddress, Meaning::TargetAddress, Meaning::Protocol}));
    }

    void floodsSweepsAndBeaconsAreOneIncidentEach()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 200; ++step)
            flows.add({.source = numberedHost(step), .second = step / 50});
        for (int step = 0; step < 100; ++step)
            flows.add({.target = numberedHost(step), .port = 22, .second = step});
        for (int step = 0; step < 50; ++step)
            flows.add({.target = "198.51.100.1", .second = step * 3600});
        QCOMPARE(flows.titles(), (QStringList{"200 sources → 10.0.0.9 on tcp/443 (200)",
                                              "10.0.0.5 → 100 hosts on tcp/22 (100)",
                                              "10.0.0.5 → 198.51.100.1 on tcp/443 (50)"}));
    }

    void aFloodIsNoPartOfTheScanAroundIt()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 100; ++step) {
            flows.add({.port = 80});
            flows.add({.port = 1000 + step / 2});
        }
        QCOMPARE(flows.titles(), (QStringList{"10.0.0.5 → 10.0.0.9 on tcp/80 (100)",
                                              "10.0.0.5 → 50 ports on 10.0.0.9 (100)"}));
    }

    void aBurstStandsOutFromWhatEveryoneDoesNowAndThen()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 200; ++step)
            flows.add({.source = numberedHost(step % 40), .port = 22, .second = step * 3000});
        for (int step = 0; step < 15; ++step)
            flows.add({.source = "198.51.100.1", .port = 22, .second = 70'000 + step});
        QCOMPARE(flows.titles(), (QStringList{"198.51.100.1 → 10.0.0.9 on tcp/22 (15)",
                                              "40 sources → 10.0.0.9 on tcp/22 (200)"}));
    }

    void theWavesOfAFloodAreOneIncident()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 150; ++step) // some forged addresses come up again
            flows.add({.source = numberedHost(step * 7 % 120), .second = step / 50 * 300});
        QCOMPARE(flows.titles(), {"120 sources → 10.0.0.9 on tcp/443 (150)"});
    }

    void aFloodIsNoWaveOfABusyMinute()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 56; ++step)
            flows.add(
                {.source = numberedHost(step), .second = step / 50 * 300, .score = step < 50 ? 2 : 0.1F});
        QCOMPARE(flows.incidents().front().rows, indices(50));
    }

    void oneScannersScansAreOneIncidentWithTheirOpenPorts()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 90; ++step)
            flows.add({.target = numberedHost(step / 30 % 2), .port = 100 + step, .second = step / 30 * 200});
        for (int step = 0; step < 4; ++step)
            flows.add({.target = numberedHost(0), .port = 53, .score = 5});
        QCOMPARE(flows.titles(), {"10.0.0.5 → 91 ports on 2 hosts (94)"});
    }

    void passwordGuessersAreJoinedNeitherWithUsersNorWithEachOther()
    {
        FlaggedFlows flows;
        for (int host = 0; host < 6; ++host) {
            flows.add({.source = QStringLiteral("10.0.1.%1").arg(host), .port = 22, .second = host * 1000});
            for (int guess = 0; guess < (host == 0 ? 1 : 4); ++guess) // the first is hardly noticed
                flows.add({.source = numberedHost(host), .port = 22, .second = host * 1000 + 500 + guess});
        }
        QCOMPARE(flows.titles().size(), 7);
        QVERIFY(flows.titles().contains("6 sources → 10.0.0.9 on tcp/22 (6)"));
    }

    void repliesBelongToTheIncidentOfTheirRequests()
    {
        FlaggedFlows flows;
        Column sourcePorts{{"h", Role::Identifier, Meaning::SourcePort}};
        for (int step = 0; step < 6; ++step) { // the first request was not flagged
            flows.add(step % 2 ? FlaggedFlows::Flow{.port = 80, .second = step}
                               : FlaggedFlows::Flow{"10.0.0.9", "10.0.0.5", 50'000, step});
            sourcePorts.numbers.push_back(step % 2 ? 50'000 : 80);
        }
        flows.add({"10.0.0.9", "10.0.0.5", 22, 3});
        sourcePorts.numbers.push_back(50'000);
        flows.table.columns.push_back(sourcePorts);
        QCOMPARE(flows.titles(),
                 (QStringList{"10.0.0.5 → 10.0.0.9 on tcp/80 (6)", "10.0.0.9 → 10.0.0.5 on tcp/22 (1)"}));
    }

    void aRareBehaviourGoesWithTheOneMostLikeIt()
    {
        FlaggedFlows flows;
        Column state{{"state", Role::Category}};
        for (int step = 0; step < 1500; ++step) {
            flows.add({.flags = step < 900 ? "S" : step < 1490 ? "SA" : "R"});
            state.text.push(step < 900 ? "unanswered" : "answered");
        }
        flows.drop(Meaning::Start);
        flows.table.columns.push_back(state);
        QCOMPARE(flows.incidents().back().rows.size(), 600U);
    }

    void scansOnDifferentDaysStayApart()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 40; ++step)
            flows.add({.port = 1 + step % 20, .second = step / 20 * 86'400});
        QCOMPARE(flows.incidents().size(), 2U);
    }

    void theStrangerOfTwoEqualIncidentsComesFirst()
    {
        FlaggedFlows flows;
        flows.add({.port = 1, .score = 1});
        flows.add({.port = 2, .score = 2});
        QCOMPARE(flows.incidents().front().rows, Rows{1});
    }

    void withoutTimesBehaviourTellsLargeEventsApart()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 1500; ++step)
            flows.add({.flags = step < 900 ? "S" : step < 1490 ? "SA" : "R"});
        QCOMPARE(flows.incidents().size(), 1U);
        flows.drop(Meaning::Start);
        QCOMPARE(flows.titles(), (QStringList{"10.0.0.5 → 10.0.0.9 on tcp/443 (910)",
                                              "10.0.0.5 → 10.0.0.9 on tcp/443 (590)"}));
    }

    void withoutAddressesFlowsAreGroupedByLikeness()
    {
        FlaggedFlows flows;
        for (int step = 0; step < 30; ++step)
            flows.add({.bytes = step < 20 ? 40 + step : 5000 + step});
        flows.drop(Meaning::SourceAddress);
        flows.drop(Meaning::TargetAddress);
        QCOMPARE(flows.titles(), (QStringList{"10–100 bytes, tcp/443, flags S (20)",
                                              "1,000–10,000 bytes, tcp/443, flags S (10)"}));
    }

    void titlesWithoutAddressesBeginWithWhatTellsThemApart()
    {
        FlaggedFlows flows;
        flows.add({.score = 3});
        flows.add({.score = 2});
        flows.add({.port = 80, .score = 1});
        flows.drop(Meaning::SourceAddress);
        flows.drop(Meaning::TargetAddress);
        for (const QString name : {"first", "second", "last"}) {
            Column& column = flows.table.columns.emplace_back(Column{{name, Role::Category}});
            for (const char* level : {"1", "0", "1"})
                column.text.push(name == "last" ? level : "same");
        }
        QCOMPARE(flows.titles(),
                 (QStringList{"tcp/443, last 1, 10–100 bytes (1)", "tcp/443, last 0, 10–100 bytes (1)",
                              "tcp/80, 10–100 bytes, flags S (1)"}));
    }

    void rowsWhoseAddressesAreEmptyGoByTheirService()
    {
        FlaggedFlows flows;
        flows.add({.source = "", .target = "", .score = 2});
        flows.add({.source = ""});
        QCOMPARE(flows.titles(),
                 (QStringList{"tcp/443, without addresses (1)", "unknown → 10.0.0.9 on tcp/443 (1)"}));
    }

    void everyFlowIsInOneIncidentWhateverTheLabels()
    {
        Random random(7);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        for (const int count : {0, 1, 50, 2000}) {
            FlaggedFlows flows;
            for (int flow = 0; flow < count; ++flow) {
                flows.add({numberedHost(below(9)), numberedHost(below(9)), below(30), below(5000),
                           static_cast<float>(below(100))});
            }
            Rows members;
            for (const Incident& incident : flows.incidents())
                members.insert(members.end(), incident.rows.begin(), incident.rows.end());
            std::ranges::sort(members);
            QCOMPARE(members, indices(count));

            const QStringList labelled = flows.titles();
            flows.table = test::withoutLabels(flows.table);
            QCOMPARE(flows.titles(), labelled);
        }
    }
};

FLOWSIEVE_TEST(IncidentsTest);
#include "incidents_test.moc"
