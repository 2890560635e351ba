#include "core/filter/literals.h"

#include "core/base/number_text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace flowsieve::filtering {

std::optional<Interval<double>> numberLiteral(const QString& text)
{
    std::optional<double> number = parseNumber(text.toStdString());
    if (bool isHex = text.startsWith(u"0x", Qt::CaseInsensitive); isHex) {
        if (const qulonglong whole = text.toULongLong(&isHex, 16); isHex)
            number = static_cast<double>(whole);
    }
    if (!number || std::isnan(*number))
        return std::nullopt;
    return {{*number, *number}};
}

std::optional<Interval<double>> timeLiteral(const QString& text)
{
    static const QRegularExpression form(
        QStringLiteral(
            R"(\A(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?(3)(\.\d{1,9})?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?\z)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const QString clock = match.captured(2) + match.captured(3);
    const QString fraction = match.captured(4);
    const QString zone = match.captured(5).toUpper();
    const QDateTime time = QDateTime::fromString(
        match.captured(1) + u'T' + (clock.isEmpty() ? "00:00" : clock) + (zone.isEmpty() ? "Z" : zone),
        Qt::ISODate);
    if (!time.isValid())
        return std::nullopt;

    constexpr double microsecond = 1e-6;
    double length = clock.isEmpty() ? 86400 : match.hasCaptured(3) ? 1 : 60;
    if (!fraction.isEmpty())
        length = std::max(std::pow(10.0, double(1 - fraction.size())), microsecond);
    // Times are shown rounded to the microsecond, and are compared as they are shown.
    const auto whole = static_cast<double>(time.toSecsSinceEpoch());
    const double offset = fraction.toDouble() - microsecond / 2;
    return {{whole + offset, std::nextafter(whole + (offset + length), -HUGE_VAL)}};
}

std::optional<Interval<Address>> addressLiteral(const QString& text)
{
    const QString host = text.section(u'/', 0, 0);
    const std::optional<Address> address = Address::parse(host.toStdString());
    if (!address)
        return std::nullopt;
    Interval<Address> network{*address, *address};
    if (host == text)
        return network;

    const uint width = host.contains(u':') ? 128 : 32;
    bool isNumber = false;
    const uint prefix = text.section(u'/', 1).toUInt(&isNumber);
    if (!isNumber || prefix > width)
        return std::nullopt;
    for (uint bit = 128 - width + prefix; bit < 128; ++bit) {
        const auto mask = static_cast<unsigned char>(0x80U >> (bit % 8));
        network.low.bytes[bit / 8] &= static_cast<unsigned char>(~mask);
        network.high.bytes[bit / 8] |= mask;
    }
    return network;
}

std::vector<std::string> macSpellings(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(
        R"(\A(?:(?:[[:xdigit:]]{2}[:-]){5}[[:xdigit:]]{2}|(?:[[:xdigit:]]{4}\.){2}[[:xdigit:]]{4})\z)"));
    if (!form.match(text).hasMatch())
        return {};
    const QByteArray bytes = QByteArray::fromHex(text.toLatin1());
    return {bytes.toHex(':').toStdString(), bytes.toHex('-').toStdString(),
            bytes.toHex().insert(8, '.').insert(4, '.').toStdString()};
}

} // namespace flowsieve::filtering
