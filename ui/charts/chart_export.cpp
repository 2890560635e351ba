// The ways a Chart leaves the window: as a picture or as figures, to a file or to the clipboard.
#include "core/base/error.h"
#include "core/base/output_file.h"
#include "ui/charts/chart.h"
#include "ui/theme/text.h"

#include <QBuffer>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>

namespace flowsieve {

namespace {

constexpr QMargins pictureMargins(12, 12, 12, 12);

void writeWhole(const QString& path, const QByteArray& content)
{
    OutputFile file(path);
    file.write({content.begin(), content.end()});
    file.commit();
}

} // namespace

QImage Chart::image()
{
    constexpr double longestSide = 32'000; // QPainter draws no further.
    const QSize size = pictureSize().grownBy(pictureMargins);
    const double ratio = std::min(2.0, longestSide / std::max(size.width(), size.height()));
    QImage picture(size * ratio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(ratio);
    picture.setDotsPerMeterX(qRound(logicalDpiX() / 0.0254));
    picture.setDotsPerMeterY(qRound(logicalDpiY() / 0.0254));
    QPainter painter(&picture);
    paintForExport(painter);
    return picture;
}

QByteArray Chart::svg()
{
    const QSize size = pictureSize().grownBy(pictureMargins);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(logicalDpiY());
    // Qt 6.4 writes the title as it is, so it gets no character that means something in XML.
    generator.setTitle(accessibleName().replace(QRegularExpression(QStringLiteral("[<>&\\p{C}]")), " "));
    generator.setDescription(QStringLiteral("FlowSieve"));
    QPainter painter(&generator);
    paintForExport(painter);
    painter.end();
    return buffer.data();
}

QString Chart::dataAsText() const
{
    return tabSeparatedText(dataRows());
}

void Chart::savePng(const QString& path)
{
    QBuffer buffer;
    if (!image().save(&buffer, "PNG"))
        throw Error({path}, tr("The chart is too large for a PNG image. Save it as SVG."));
    writeWhole(path, buffer.data());
}

void Chart::saveSvg(const QString& path)
{
    writeWhole(path, svg());
}

void Chart::copyImage()
{
    QGuiApplication::clipboard()->setImage(image());
}

void Chart::copyData() const
{
    QGuiApplication::clipboard()->setText(dataAsText());
}

void Chart::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Save as &PNG…"), this,
                    [this] { askAndSave(QStringLiteral("png"), tr("PNG images (*.png)"), &Chart::savePng); });
    menu->addAction(tr("Save as &SVG…"), this, [this] {
        askAndSave(QStringLiteral("svg"), tr("SVG drawings (*.svg)"), &Chart::saveSvg);
    });
    menu->addSeparator();
    menu->addAction(tr("Copy &image"), this, &Chart::copyImage);
    menu->addAction(tr("Copy &data as text"), this, &Chart::copyData);
    for (QAction* action : menu->actions())
        action->setEnabled(!isEmpty());
    menu->popup(event->globalPos());
}

void Chart::paintForExport(QPainter& painter)
{
    painter.fillRect(QRect({}, pictureSize().grownBy(pictureMargins)), surfaceColor());
    painter.translate(pictureMargins.left(), pictureMargins.top());
    preparePainter(painter);
    if (!isEmpty())
        paintPicture(painter);
}

void Chart::askAndSave(const QString& suffix, const QString& filter, void (Chart::*save)(const QString&))
{
    const QRegularExpression notWord(QStringLiteral("\\W+"), QRegularExpression::UseUnicodePropertiesOption);
    auto* dialog = new QFileDialog(this, tr("Save chart"), {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(accessibleName().left(80).toLower().replace(notWord, "-") + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, save](const QString& path) {
        try {
            (this->*save)(path);
        } catch (const std::exception& failure) {
            auto* message = new QMessageBox(QMessageBox::Warning, tr("The chart was not saved"),
                                            describe(failure), QMessageBox::Ok, this);
            message->setTextFormat(Qt::PlainText);
            message->setAttribute(Qt::WA_DeleteOnClose);
            message->open();
        }
    });
    dialog->open();
}

} // namespace flowsieve
