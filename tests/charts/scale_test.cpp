#include "core/base/random.h"
#include "tests/support/suite.h"
#include "ui/charts/scale.h"

#include <cmath>

using namespace flowsieve;

namespace {

QString tickLabels(const Axis& axis, int wanted)
{
    QStringList labels;
    for (const Tick& tick : Scale(axis).ticks(wanted))
        labels << tick.label;
    return labels.join(' ');
}

} // namespace

class ScaleTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void ticksAreRoundValues()
    {
        QCOMPARE(tickLabels({.minimum = -0.25, .maximum = 0.31}, 6), "-0.2 -0.1 0 0.1 0.2 0.3");
        QCOMPARE(tickLabels({{}, ValueFormat::Share, {}, 0, 1}, 5), "0% 20% 40% 60% 80% 100%");
        QCOMPARE(tickLabels({{}, ValueFormat::Whole, {}, 1, 3}, 10), "1 2 3");
    }

    void aLogarithmicAxisHasTicksWithinADecadeToo()
    {
        QCOMPARE(tickLabels({{}, {}, Axis::Spacing::Logarithmic, 0.001, 10}, 4), "0.001 0.01 0.1 1 10");
        QCOMPARE(tickLabels({{}, {}, Axis::Spacing::Logarithmic, 0.021, 0.045}, 3), "0.03 0.04");
    }

    void aFittedScaleHoldsItsData()
    {
        Random random(1);
        std::normal_distribution<double> normal;
        for (int round = 0; round < 3000; ++round) {
            const double first = std::exp(8 * normal(random));
            const double second = round % 5 == 0 ? first : std::exp(8 * normal(random));
            Extent extent;
            extent.include(first);
            extent.include(second);
            const Scale scale({.format = ValueFormat(random() % 3), .spacing = Axis::Spacing(random() % 3)},
                              extent);
            QVERIFY(scale.toUnit(extent.low) >= 0 && scale.toUnit(extent.high) <= 1);
            QVERIFY(scale.ticks(6).size() <= 10);
            for (const Tick& tick : scale.ticks(6))
                VERIFY_NEAR(scale.toUnit(tick.value), 0.5, 0.500001);
        }
    }
};

FLOWSIEVE_TEST(ScaleTest);
#include "scale_test.moc"
