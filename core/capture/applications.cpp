#include "core/capture/applications.h"

#include <ndpi_api.h>

namespace flowsieve::capture {

namespace {

Application applicationOf(const ndpi_protocol& found)
{
    if (found.app_protocol == NDPI_PROTOCOL_UNKNOWN || found.app_protocol == found.master_protocol)
        return {0, found.master_protocol};
    return {found.master_protocol, found.app_protocol};
}

} // namespace

std::string Application::text() const
{
    if (carrier == 0)
        return std::to_string(service);
    std::string digits = std::to_string(carrier) + '.' + std::to_string(service);
    return digits.erase(digits.find_last_not_of('0') + 1);
}

void Inspection::Release::operator()(ndpi_flow_struct* flow) const
{
    ndpi_free_flow(flow);
}

ApplicationClassifier::ApplicationClassifier()
    : m_ndpi(ndpi_init_detection_module(ndpi_no_prefs), ndpi_exit_detection_module)
{
    if (!m_ndpi)
        throw std::bad_alloc();
    NDPI_PROTOCOL_BITMASK all;
    NDPI_BITMASK_SET_ALL(all);
    ndpi_set_protocol_detection_bitmask2(m_ndpi.get(), &all);
    ndpi_finalize_initialization(m_ndpi.get());
}

void ApplicationClassifier::inspect(const Packet& packet, Inspection& inspection)
{
    constexpr int mostPackets = 24;
    const bool isReadable = packet.protocol == IpProtocol::Tcp || packet.protocol == IpProtocol::Udp;
    if (packet.payload.isEmpty() || !isReadable)
        return;
    if (!inspection.state) {
        inspection.state.reset(static_cast<ndpi_flow_struct*>(ndpi_calloc(1, sizeof(ndpi_flow_struct))));
        if (!inspection.state)
            throw std::bad_alloc();
    }
    const std::string_view bytes = packet.ip.first(0xffff).text();
    inspection.application = applicationOf(ndpi_detection_process_packet(
        m_ndpi.get(), inspection.state.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
        static_cast<unsigned short>(bytes.size()), packet.frame.time / std::chrono::milliseconds(1)));

    // Once a service is named, or the host that would name it has been seen, the rest is only metadata.
    const bool isKnown = inspection.application.service != NDPI_PROTOCOL_UNKNOWN
                         && (inspection.application.carrier != 0 || inspection.state->host_server_name[0] != 0
                             || !ndpi_extra_dissection_possible(m_ndpi.get(), inspection.state.get()));
    if (isKnown || ++inspection.packets >= mostPackets)
        settle(inspection, packet.protocol, packet.source.port, packet.target.port);
}

void ApplicationClassifier::settle(Inspection& inspection, IpProtocol protocol, std::uint16_t sourcePort,
                                   std::uint16_t targetPort)
{
    if (std::exchange(inspection.isSettled, true))
        return;
    Application& application = inspection.application;
    if (std::uint8_t guessed = 0; inspection.state && application == Application())
        application = applicationOf(ndpi_detection_giveup(m_ndpi.get(), inspection.state.get(), 1, &guessed));
    if (application == Application()) {
        application = applicationOf(ndpi_guess_undetected_protocol(
            m_ndpi.get(), nullptr, std::uint8_t(protocol), 0, sourcePort, 0, targetPort));
    }
    inspection.state.reset();
}

QStringList ApplicationClassifier::names() const
{
    QStringList all;
    for (unsigned number = 0; number < ndpi_get_num_supported_protocols(m_ndpi.get()); ++number)
        all.append(QString::fromUtf8(ndpi_get_proto_name(m_ndpi.get(), std::uint16_t(number))));
    return all;
}

} // namespace flowsieve::capture
