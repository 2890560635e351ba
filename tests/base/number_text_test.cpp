#include "core/base/number_text.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

#include <bit>
#include <cmath>

using namespace flowsieve;

class NumberTextTest : public QObject
{
    Q_OBJECT

private slots:
    void readsOnlyWholeNumbers()
    {
        QCOMPARE(parseNumber("+1.5e3"), 1500.0);
        QCOMPARE(parseNumber("0,25", ','), 0.25);
        QVERIFY(!parseNumber(""));
        QVERIFY(!parseNumber("12 kB"));
        QVERIFY(!parseNumber("1.307.668"));
    }

    void writesWholeNumbersInFull()
    {
        std::string text;
        appendNumber(text, 4e9);
        QCOMPARE(text, "4000000000");
    }

    void everyFiniteNumberSurvivesBeingWritten()
    {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const auto value = std::bit_cast<double>(random());
            std::string text;
            appendNumber(text, value);
            QVERIFY2(!std::isfinite(value) || parseNumber(text) == value, text.c_str());
        }
    }
};

FLOWSIEVE_TEST(NumberTextTest);
#include "number_text_test.moc"
