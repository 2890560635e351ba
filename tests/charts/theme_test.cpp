#include "tests/support/suite.h"
#include "ui/theme/appearance.h"
#include "ui/theme/card.h"
#include "ui/theme/metric_tile.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"

#include <QApplication>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTextDocumentFragment>

#include <cmath>

using namespace flowsieve;

namespace {

/// The contrast ratio of WCAG 2.
double contrast(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

bool hasPixel(const QPixmap& pixmap, const QColor& color)
{
    const QImage image = pixmap.toImage();
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        if (image.pixelColor(pixel % image.width(), pixel / image.width()) == color)
            return true;
    }
    return false;
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        applyAppearance(Appearance::Light);
    }

    void anOpenWindowFollowsTheAppearance()
    {
        Card card("Title");
        card.resize(200, 200);
        card.show();
        const auto lightness = [&card] {
            QApplication::processEvents();
            return card.grab().toImage().pixelColor(100, 180).lightness();
        };
        QVERIFY(lightness() > 200);
        applyAppearance(Appearance::Dark);
        QVERIFY(lightness() < 60);
        applyAppearance(Appearance::System); // The offscreen platform is light.
        QVERIFY(lightness() > 200);
    }

    void everyIconIsDrawnInTheCurrentTextColour()
    {
        for (int index = 0; index <= int(Icon::Error); ++index) {
            const QIcon icon = themedIcon(Icon(index));
            for (const auto appearance : {Appearance::Light, Appearance::Dark}) {
                applyAppearance(appearance);
                QVERIFY(hasPixel(icon.pixmap(48), QApplication::palette().color(QPalette::Text)));
            }
        }
        QVERIFY(hasPixel(applicationIcon().pixmap(64), Qt::white));
    }

    void textIsReadableOnEverySurface()
    {
        for (const QPalette& palette : {lightPalette(), darkPalette()}) {
            for (const auto surface : {QPalette::Window, QPalette::Base}) {
                for (const Tone tone : {Tone::Accent, Tone::Muted, Tone::Warning, Tone::Error})
                    QVERIFY(contrast(toneColor(tone, palette), palette.color(surface)) >= 4.5);
            }
            for (int step = 0; step <= 100; ++step) {
                const QColor heat = heatColor(step / 100.0, palette);
                QVERIFY(contrast(textColorOn(heat), heat) >= 4.2);
            }
        }
    }

    void figuresAreWrittenForPeople()
    {
        QCOMPARE(shareText(0.985), "98.5%");
        QCOMPARE(shareText(0.985, 0.003), "98.5 ± 0.3%");
        QCOMPARE(shareText(0.985, NAN), "98.5%");
        QCOMPARE(shareText(NAN), "n/a");
        QCOMPARE(countText(1234567), "1,234,567");
        QCOMPARE(numberText(0.123456), "0.1235");
        QCOMPARE(numberText(123456.7), "123,457");
        QCOMPARE(durationText(0.04), "40 ms");
        QCOMPARE(durationText(2.54), "2.5 s");
        QCOMPARE(durationText(59.7), "1 min");
        QCOMPARE(durationText(3900), "1 h 5 min");
    }

    void almostAllIsNotShownAsAll()
    {
        QCOMPARE(shareText(0.99999), ">99.9%");
        QCOMPARE(shareText(1), "100.0%");
        QCOMPARE(shareText(0.00001), "<0.1%");
        QCOMPARE(shareText(0), "0.0%");
    }

    void figuresFollowTheLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(shareText(0.985), "98,5%");
        QCOMPARE(countText(1234567), "1.234.567");
    }

    void markupInAToolTipStaysText()
    {
        const QString hostile = "<img src=x> &amp; </p><b>%1\nsecond line";
        QVERIFY(Qt::mightBeRichText(plainToolTip(hostile)));
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(hostile)).toPlainText(), hostile);
    }

    void textThatWouldTurnItsNeighboursAroundIsMadeVisible()
    {
        for (const int control :
             {0x202A, 0x202B, 0x202C, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068, 0x2069, 0x1B}) {
            const QString hostile = QStringLiteral("photo%1gpj.exe").arg(QChar(control));
            QCOMPARE(shownText(hostile), "photo\uFFFDgpj.exe");
            QCOMPARE(withoutMnemonics(hostile), "photo\uFFFDgpj.exe");
            VERIFY_CONTAINS(plainToolTip(hostile), "photo\uFFFDgpj.exe");
        }
        QCOMPARE(shownText("שלום\tworld\nagain", 12), "שלום world\na…");
    }

    void onlyAClickableTileIsClicked()
    {
        MetricTile tile("Recall");
        const QSignalSpy clicks(&tile, &MetricTile::clicked);
        QTest::mouseClick(&tile, Qt::LeftButton);
        QCOMPARE(clicks.count(), 0);
        tile.setClickable(true);
        QTest::mouseClick(&tile, Qt::LeftButton);
        QTest::keyClick(&tile, Qt::Key_Space);
        QCOMPARE(clicks.count(), 2);
    }

    void aNoticeShowsUntilItIsDismissed()
    {
        QWidget page;
        Notice notice(&page);
        notice.makeDismissable();
        page.show();
        QVERIFY(!notice.isVisible());
        notice.setMessage(Notice::Kind::Warning, "3 rows were skipped.");
        QVERIFY(notice.isVisible());
        QTest::mouseClick(notice.findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!notice.isVisible());
    }

    void aScrollBarIsDraggedFromEndToEnd()
    {
        QScrollBar bar(Qt::Vertical);
        bar.setRange(0, 10'000'000);
        bar.resize(12, 300);
        bar.show();
        QTest::mousePress(&bar, Qt::LeftButton, {}, {6, 5});
        QTest::mouseMove(&bar, {6, 299});
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, {6, 299});
        QCOMPARE(bar.value(), 10'000'000);
    }
};

FLOWSIEVE_TEST(ThemeTest);
#include "theme_test.moc"
