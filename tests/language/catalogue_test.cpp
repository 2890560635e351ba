// The files in translations/, against the code as it is now.
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace flowsieve::test;

namespace {

struct Message
{
    QString source;
    QStringList forms; ///< One, or the singular and the plural.
    bool isFinished = true;
};

QList<Message> messagesIn(const QString& path)
{
    QList<Message> messages;
    QXmlStreamReader xml(contentOf(path));
    bool hasForms = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            hasForms = xml.attributes().hasAttribute("numerus");
        else if (xml.name() == u"source")
            messages.append({xml.readElementText()});
        else if (xml.name() == u"translation")
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        if (xml.isStartElement() && xml.name() == QStringView(hasForms ? u"numerusform" : u"translation"))
            messages.last().forms.append(xml.readElementText());
    }
    return messages;
}

/// Placeholders, options, patterns of file names and tags.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression fixed(R"(%L?[\dn]|--[a-z]+(-[a-z]+)*|\*\.\w+|</?\w+>)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

    Scratch m_updated;

    static QString keptPath(const QString& name) { return FLOWSIEVE_TRANSLATIONS "/" + name; }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(FLOWSIEVE_TRANSLATIONS).entryList({"*.ts"})) {
            QTest::newRow(qPrintable(name)) << name;
            m_updated.write(name, contentOf(keptPath(name)));
        }
    }

    void initTestCase()
    {
        qputenv("LUPDATE", FLOWSIEVE_LUPDATE);
        const Outcome outcome = runProgram(m_updated.path("."), keptPath("update.sh"), {"."});
        QCOMPARE(outcome.messages, "");
        QCOMPARE(outcome.status, 0);
    }

    void everyStringOfTheCodeIsTranslatedAndNoOther()
    {
        QFETCH_GLOBAL(QString, name);
        const QList<Message> messages = messagesIn(m_updated.path(name));
        QVERIFY(!messages.isEmpty());
        for (const Message& message : messages) {
            QVERIFY2(message.isFinished && !message.forms.contains(""),
                     qPrintable("Run ./dev translate, and translate: " + message.source));
        }
        QVERIFY2(messagesIn(keptPath(name)).size() == messages.size(), "Run ./dev translate");
    }

    void lupdateHasInventedNoContext()
    {
        QFETCH_GLOBAL(QString, name);
        const QRegularExpression foreign(R"(<name>(?!flowsieve::\w+<).*)");
        QCOMPARE(foreign.match(QString::fromUtf8(contentOf(m_updated.path(name)))).captured(), "");
    }

    void translationsKeepThePlaceholdersAndOptions()
    {
        QFETCH_GLOBAL(QString, name);
        for (const Message& message : messagesIn(keptPath(name))) {
            for (qsizetype index = 0; index < message.forms.size(); ++index) {
                QStringList expected = fixedPartsOf(message.source);
                const QStringList found = fixedPartsOf(message.forms[index]);
                if (index + 1 < message.forms.size() && !found.contains("%Ln"))
                    expected.removeAll("%Ln"); // a singular may say "one"
                QVERIFY2(found == expected, qPrintable(message.forms[index]));
            }
        }
    }
};

FLOWSIEVE_TEST(CatalogueTest);
#include "catalogue_test.moc"
