#include "core/filter/table_fields.h"
#include "tests/filter/flows.h"
#include "tests/support/suite.h"

using namespace flowsieve;

class FilterTest : public QObject
{
    Q_OBJECT

    /// One digit for each of the five flows.
    static QString matchesOf(const QString& text, std::span<const ExtraField> extras = {})
    {
        QString digits;
        for (const char match : Filter::parse(text).matches(test::fiveFlows(), extras))
            digits += match ? u'1' : u'0';
        return digits;
    }

private slots:
    void selectsRows_data()
    {
        QTest::addColumn<QString>("expected");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"dport == 53", "10000"},
            {"port=53", "11000"},
            {"port != 53", "00111"},
            {"dport in 1024..65535", "00100"},
            {"l4srcport in {53, 1000..2000 0x0}", "01110"},
            {"sport not in (53, 0)", "10101"},
            {"sport < 1024", "01010"},
            {"sport <= 1024", "01110"},
            {"not sport < 1024", "10101"},
            {"'Flow Bytes/s' > 0.5", "01100"},
            {"flow_bytes/s >= inf", "00100"},
            {"flow_bytes/s > inf", "00000"},
            {"flow_bytes/s is empty", "00001"},
            {"vlan is not empty", "11011"},
            {"src in 10.0.0.0/23", "11000"},
            {"src == 10.0.0.77/24", "10000"},
            {"ip == 10.0.0.1", "11000"},
            {"src in 0.0.0.0/0", "11100"},
            {"ip in 2001:DB8::/32", "00010"},
            {"src == 2001:0db8:0:0::1", "00010"},
            {"dst in 8.8.8.8..10.255.255.255", "11000"},
            {"dst == broadcast", "00001"},
            {"src contains .1.", "01100"},
            {"host in 10.0.0.0/8", "00100"},
            {"protocol == udp", "11000"},
            {"proto == 17", "11000"},
            {"proto in {TCP, ipv6-icmp, ARP}", "00111"},
            {"proto > 6", "11010"},
            {"vlan == 255", "10000"},
            {"vlan >= 10", "11000"},
            {"vlan != 255", "01111"},
            {"vlan == 007", "00011"},
            {"vlan == '007'", "00010"},
            {"src_mac == AB:CD:EF:12:34:56", "11000"},
            {"src_mac == abcd.ef12.3456", "11000"},
            {"host == büro", "01000"},
            {"host contains “ÜRO”", "11000"},
            {"host == \"büro \\\"1\\\"\"", "10000"},
            {"time == 2025-03-31", "11100"},
            {"time > 2025-03-31", "00010"},
            {"time == 2025-03-31T12:00", "11000"},
            {"time == 2025-03-31T12:00:00.123456Z", "01000"},
            {"time >= 2025-03-31T14:01+02:00", "00110"},
            {"time in 2025-03-31 12:00:01..2025-04-01", "00110"},
            {"time < 1743422401", "11000"},
            {"class == dos", "00100"},
            {"label == attack", "00110"},
            {"label == unknown", "00001"},
            {"Label == Scan", "00010"},
            {"file contains friday and line > 2", "00011"},
            {"vlan == 255 or vlan == 10 and dport == 1", "10000"},
            {"(vlan == 255 || vlan == 10) && !(dport eq 53)", "01000"},
        };
        for (const auto& [filter, expected] : cases)
            QTest::newRow(filter) << expected;
    }

    void selectsRows() { QTEST(matchesOf(QString::fromUtf8(QTest::currentDataTag())), "expected"); }

    void applicationsAndFlagsHaveNamesAndOtherWordsAreRefused()
    {
        Table table = test::fiveFlows();
        const auto add = [&](const char* name, std::initializer_list<const char*> cells) {
            table.columns.push_back({{name, Role::Category}});
            for (const char* cell : cells)
                table.columns.back().text.push(cell);
        };
        // In nDPI, 5 is DNS, 7 HTTP, 70 Yahoo, 91 TLS and 220 Cloudflare.
        add("L7_PROTO", {"91", "91.22", "7", "5.7", "220"});
        add("TCP_FLAGS", {"2", "18", "0", "27", ""});
        add("ICMP_TYPE", {"0", "0", "8", "", "0"});
        const auto outcome = [&](const QString& text) {
            QString digits;
            const QString error = test::errorOf([&] {
                for (const char match : checkedMatches(Filter::parse(text), table))
                    digits += match ? u'1' : u'0';
            });
            return digits.isEmpty() ? error : digits;
        };
        QCOMPARE(outcome("L7_PROTO == TLS"), "11000");
        QCOMPARE(outcome("L7_PROTO == tls.cloudflare"), "01000");
        QCOMPARE(outcome("L7_PROTO in {Cloudflare, http}"), "01101");
        QCOMPARE(outcome("L7_PROTO contains yaho"), "00010");
        QCOMPARE(outcome("L7_PROTO == 91"), "10000");
        QCOMPARE(outcome("TCP_FLAGS in {SYN, none}"), "10100");
        QCOMPARE(outcome("TCP_FLAGS == 'SYN ACK' and TCP_FLAGS == ack+syn"), "01000");
        QCOMPARE(outcome("TCP_FLAGS contains ACK"), "01010");
        VERIFY_CONTAINS(outcome("L7_PROTO == TSL"), "such as TLS");
        VERIFY_CONTAINS(outcome("TCP_FLAGS != SIN"), "such as SYN+ACK");
        VERIFY_CONTAINS(outcome("TCP_FLAGS contains SIN"), "No name");
        VERIFY_CONTAINS(outcome("ICMP_TYPE == echo"), "expected a number");
    }

    void theCallerCanAddFields()
    {
        const std::vector<float> scores{-1, 0, 2, 3, 4};
        const std::vector<double> flags{0, 0, 1, 1, 1};
        TextCells verdicts;
        for (const char* verdict : {"", "", "benign", "attack", ""})
            verdicts.push(verdict);
        const std::vector<ExtraField> extras{{{"score"}, scores},
                                             {{"flagged", FilterField::Flag}, flags},
                                             {{"verdict", FilterField::Text}, &verdicts}};
        QCOMPARE(matchesOf("flagged and verdict != benign and score < 4", extras), "00010");
        QCOMPARE(matchesOf("flagged == no", extras), "11000");
    }

    void mistakesAreExplainedAndPlaced_data()
    {
        QTest::addColumn<int>("position");
        QTest::addColumn<QString>("reason");
        QTest::newRow(" ") << 1 << "name of a field";
        QTest::newRow("vlan ==") << 7 << "Expected a value";
        QTest::newRow("vlan 255") << 5 << "a comparison";
        QTest::newRow("vlan") << 0 << "a comparison";
        QTest::newRow("(vlan == 1") << 10 << "\")\"";
        QTest::newRow("vlan == 1 vlan") << 10 << "\"or\"";
        QTest::newRow("vlan in {1, 2") << 13 << "\"}\"";
        QTest::newRow("host == 'abc") << 8 << "closing quote";
        QTest::newRow("line > 1 or protocl == 6") << 12 << "Did you mean PROTOCOL?";
        QTest::newRow("zzzzzz == 6") << 0 << "There are src, dst";
        QTest::newRow("dport == http") << 9 << "a number";
        QTest::newRow("dport in 1-1024") << 9 << "1..1024";
        QTest::newRow("dport in 9..1") << 12 << "ends before";
        QTest::newRow("src == 10.0.0.256") << 7 << "an address";
        QTest::newRow("src in 10.0.0.0/33") << 7 << "an address";
        QTest::newRow("time > 2025-02-30") << 7 << "a time";
        QTest::newRow("time > 12:00") << 7 << "a time";
        QTest::newRow("class > 3") << 8 << "no order";
        QTest::newRow("line contains 3") << 5 << "not text";
    }

    void mistakesAreExplainedAndPlaced()
    {
        QFETCH(QString, reason);
        try {
            QFAIL(qPrintable(matchesOf(QTest::currentDataTag())));
        } catch (const FilterError& error) {
            VERIFY_CONTAINS(error.reason(), reason);
            QTEST(int(error.position()), "position");
        }
    }

    void filtersPastTheLimitsAreRefused()
    {
        const auto errorOf = [](const QString& text) { return test::errorOf([&] { Filter::parse(text); }); };
        VERIFY_CONTAINS(errorOf(QString(100'000, u'(')), "nested 32 deep");
        VERIFY_CONTAINS(errorOf(QString(100'000, u'!')), "nested 32 deep");
        VERIFY_CONTAINS(errorOf(QString(200'001, u'a')), "characters");
        VERIFY_CONTAINS(errorOf(QString("a == 1 or ").repeated(501)), "500 comparisons");
        VERIFY_CONTAINS(errorOf("a in {" + QString("1 ").repeated(5001)), "values");
    }

    void tellsWhichFieldsItReads()
    {
        const std::vector<FilterField> fields = filterFields(test::fiveFlows().fields());
        QCOMPARE(Filter::parse("vlan == 255 or not port == 1").check(fields),
                 (std::vector<std::size_t>{2, 3, 7}));
    }

    void theFilterForAValueFindsItsRow()
    {
        const Table table = test::fiveFlows();
        const std::vector<FilterField> fields = filterFields(table.fields());
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            for (std::size_t row = 0; row < table.rowCount(); ++row) {
                const QString text = filterForValue(fields[column], table.columns[column].cell(row));
                QVERIFY2(matchesOf(text)[qsizetype(row)] == u'1', qPrintable(text));
            }
        }
        QCOMPARE(filterForValue(fields[0], "10.0.0.1"), "IPV4_SRC_ADDR == 10.0.0.1");
        QCOMPARE(filterForValue(fields[5], ""), "\"Flow Bytes/s\" is empty");
        QCOMPARE(matchesOf(filterForValue(fields[7], "007")), "00010");
        QCOMPARE(matchesOf(filterForValue(fields[9], "10.0.0.0/8")), "00010");
    }
};

FLOWSIEVE_TEST(FilterTest);
#include "filter_test.moc"
