#include "core/base/time_left.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace flowsieve;

namespace {

/// Each different text in turn, of work that is looked at once a second.
QStringList textsOf(int seconds, const std::function<double(double)>& doneAfter)
{
    TimeLeft timeLeft;
    QStringList texts;
    for (int second = 0; second < seconds; ++second) {
        const QString text = timeLeft.textAt(doneAfter(second), second);
        if (texts.isEmpty() || text != texts.last())
            texts.append(text);
    }
    return texts;
}

} // namespace

class TimeLeftTest : public QObject
{
    Q_OBJECT

private slots:
    void workThatComesInStepsIsCountedDownInRoundFigures()
    {
        QCOMPARE(
            textsOf(120, [](double second) { return 2 * std::floor(second / 2) / 120; }),
            (QStringList{"", "about 2 min left", "about 1 min left", "about 50 s left", "about 40 s left",
                         "about 30 s left", "about 20 s left", "about 10 s left", "a few seconds left"}));
    }

    void longWorkIsToldInHoursAndThenInFivesOfMinutes()
    {
        QCOMPARE(
            textsOf(12'000, [](double second) { return second / 12'000; }).first(5),
            (QStringList{"", "about 3 h left", "about 2 h left", "about 90 min left", "about 85 min left"}));
    }

    void nothingIsSaidOfWorkThatLeaptAndThenStandsStill()
    {
        QCOMPARE(textsOf(60, [](double) { return 0.3; }), QStringList(""));
    }

    void aForecastIsWithdrawnWhenTheWorkStalls()
    {
        QCOMPARE(textsOf(50, [](double second) { return std::min(second, 10.0) / 40; }),
                 (QStringList{"", "about 30 s left", ""}));
    }
};

FLOWSIEVE_TEST(TimeLeftTest);
#include "time_left_test.moc"
