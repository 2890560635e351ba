#include "core/filter/completion.h"
#include "tests/filter/flows.h"
#include "tests/support/suite.h"

using namespace flowsieve;

class CompletionTest : public QObject
{
    Q_OBJECT

    /// The cursor is at the "^", or else at the end.
    static FilterCompletions at(QString text)
    {
        const qsizetype cursor = text.contains(u'^') ? text.indexOf(u'^') : text.size();
        return completeFilter(text.remove(u'^'), cursor, filterFields(test::fiveFlows().fields()));
    }

private slots:
    void namesThatStartWithTheWordComeFirst()
    {
        QCOMPARE(at("not (sr").choices, QStringList({"src", "src_mac", "IPV4_SRC_ADDR", "L4_SRC_PORT"}));
        QCOMPARE(at("line > 1 and flow").choices, QStringList{"\"Flow Bytes/s\""});
        QCOMPARE(at("\"Flow B").choices, QStringList{"\"Flow Bytes/s\""});
    }

    void aChoiceReplacesTheWholeWord()
    {
        const FilterCompletions completions = at("line > 1 or vl^xx == 3");
        QCOMPARE(completions.choices, QStringList{"vlan"});
        QCOMPARE(completions.position, 12);
        QCOMPARE(completions.length, 4);
    }

    void choicesFollowTheGrammar()
    {
        QVERIFY(at("host ").choices.contains("contains"));
        QVERIFY(!at("dport ").choices.contains("contains"));
        QCOMPARE(at("label == ").choices, QStringList({"attack", "benign"}));
        QCOMPARE(at("proto in {tcp, ic").choices, QStringList({"icmp", "icmpv6"}));
        QCOMPARE(at("vlan is not ").choices, QStringList{"empty"});
        QCOMPARE(at("vlan == 1 ").choices, QStringList({"and", "or"}));
        QCOMPARE(at("== == ").choices, QStringList());
    }
};

FLOWSIEVE_TEST(CompletionTest);
#include "completion_test.moc"
