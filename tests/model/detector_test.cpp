#include "core/model/settings.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class DetectorTest : public QObject
{
    Q_OBJECT

private slots:
    void namesHaveOneSpelling_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        QTest::newRow("case") << " GMM " << "gmm";
        QTest::newRow("default space") << "gmm@latent" << "gmm";
        QTest::newRow("order") << "gmm@unlabelled@raw" << "gmm@raw@unlabelled";
        QTest::newRow("the paper's pair") << "ocsvm@raw-and-gmm@raw" << "ocsvm-gmm@raw";
        QTest::newRow("another pair") << "ocsvm-or-gmm@raw" << "ocsvm-or-gmm@raw";
    }

    void namesHaveOneSpelling()
    {
        QFETCH(QString, typed);
        QTEST(Detector::parse(typed).name(), "name");
        QVERIFY(Detector::parse(Detector::parse(typed).name()) == Detector::parse(typed));
    }

    void aWrongNameListsTheRightOnes()
    {
        VERIFY_CONTAINS(errorOf([] { Detector::parse("svm"); }), "ocsvm-gmm, ocsvm, gmm");
        VERIFY_CONTAINS(errorOf([] { Detector::parse("ae@raw"); }), "cannot work on raw");
    }

    void andTakesTheLowerMarginAndOrTheHigher()
    {
        std::vector<float> both{1, -1, 2};
        std::vector<float> either = both;
        Detector::parse("gmm-and-ae").combine(both, {3, 4, -5});
        Detector::parse("gmm-or-ae").combine(either, {3, 4, -5});
        QCOMPARE(both, (std::vector<float>{1, -1, -5}));
        QCOMPARE(either, (std::vector<float>{3, 4, 2}));
    }

    void nuMustLieAboveZeroAndAtMostOne()
    {
        const Parameter& nu = parameterNamed(u"nu");
        QCOMPARE(nu.parse("1"), 1.0);
        for (const char* text : {"0", "-0.1", "1.5", "nan", "small", ""})
            VERIFY_CONTAINS(errorOf([&] { nu.parse(text); }),
                            "(--nu) must be a number above 0 and at most 1");
    }

    void settingsSpeakOfRowsSinceThoseMayBePackets()
    {
        for (const Parameter* parameter : allParameters())
            QVERIFY2(!parameter->translatedHelp().contains(u"flow"), parameter->key);
    }

    void settingsSurviveJson()
    {
        Settings settings{Settings::parseDetectors({"gmm@raw", "ocsvm-or-ae"}), {{9, 3}}};
        settings.values.set(parameter::split, static_cast<double>(Split::Time));
        settings.values.set(parameterNamed(u"gamma"), 0.125);
        settings.sweep = {SweepAxis::parse("nu=0.1,0.01")};
        const Settings restored = Settings::fromJson(settings.toJson());
        QCOMPARE(restored.toJson(), settings.toJson());
        QCOMPARE(restored.values.choice<Split>(parameter::split), Split::Time);
        QCOMPARE(restored.sweep.front().values, (std::vector{0.01, 0.1}));
    }
};

FLOWSIEVE_TEST(DetectorTest);
#include "detector_test.moc"
