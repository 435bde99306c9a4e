/** Describes javax.microedition.io. The phone has no network, but code that would use one links, and other APIs add schemes. */

import { defineApi } from "../../jvm/bindings/api.ts";
import { CERTIFICATE_CONSTANTS, CertificateException } from "../../jvm/bindings/certificate-exception.ts";
import { Connector } from "./connector.ts";
import { PushRegistry } from "./push-registry.ts";

const HTTP = {
  GET: "GET",
  HEAD: "HEAD",
  POST: "POST",
  ...Object.fromEntries(
    Object.entries({
      200: "OK CREATED ACCEPTED NOT_AUTHORITATIVE NO_CONTENT RESET PARTIAL",
      300: "MULT_CHOICE MOVED_PERM MOVED_TEMP SEE_OTHER NOT_MODIFIED USE_PROXY UNUSED TEMP_REDIRECT",
      400: `BAD_REQUEST UNAUTHORIZED PAYMENT_REQUIRED FORBIDDEN NOT_FOUND BAD_METHOD NOT_ACCEPTABLE PROXY_AUTH
        CLIENT_TIMEOUT CONFLICT GONE LENGTH_REQUIRED PRECON_FAILED ENTITY_TOO_LARGE REQ_TOO_LONG
        UNSUPPORTED_TYPE UNSUPPORTED_RANGE EXPECT_FAILED`,
      500: "INTERNAL_ERROR NOT_IMPLEMENTED BAD_GATEWAY UNAVAILABLE GATEWAY_TIMEOUT VERSION",
    }).flatMap(([first, names]) => names.split(/\s+/).map((name, i) => [`HTTP_${name}`, Number(first) + i])),
  ),
};

export default defineApi({
  name: "io",
  title: "connections",
  packages: {
    "javax/microedition/io": {
      Connector: {
        type: Connector,

        statics: `open(<String>)<Connection> open(<String>I)<Connection> open(<String>IZ)<Connection>
        openDataInputStream(<String>)<DataInputStream> openDataOutputStream(<String>)<DataOutputStream>
        openInputStream(<String>)<InputStream> openOutputStream(<String>)<OutputStream>`,
      },
      PushRegistry: {
        type: PushRegistry,
        statics: `getFilter(<String>)<String> getMIDlet(<String>)<String> listConnections(Z)[<String>
        registerAlarm(<String>J)J registerConnection(<String><String><String>)
        unregisterConnection(<String>)Z`,
      },
      CommConnection: {
        kind: "interface",
        implements: "StreamConnection",
        abstracts: "getBaudRate()I setBaudRate(I)I",
      },
      Connection: { kind: "interface", abstracts: "close()" },
      ContentConnection: {
        kind: "interface",
        implements: "StreamConnection",
        abstracts: "getEncoding()<String> getLength()J getType()<String>",
      },
      Datagram: {
        kind: "interface",
        implements: "DataInput DataOutput",
        abstracts: `getAddress()<String> getData()[B getLength()I getOffset()I reset() setAddress(<String>)
        setAddress(<Datagram>) setData([BII) setLength(I)`,
      },
      DatagramConnection: {
        kind: "interface",
        implements: "Connection",
        abstracts: `getMaximumLength()I getNominalLength()I newDatagram(I)<Datagram> newDatagram(I<String>)<Datagram>
        newDatagram([BI)<Datagram> newDatagram([BI<String>)<Datagram> receive(<Datagram>) send(<Datagram>)`,
      },
      HttpConnection: {
        kind: "interface",
        implements: "ContentConnection",
        abstracts: `getDate()J getExpiration()J getFile()<String> getHeaderField(I)<String>
        getHeaderField(<String>)<String> getHeaderFieldDate(<String>J)J getHeaderFieldInt(<String>I)I
        getHeaderFieldKey(I)<String> getHost()<String> getLastModified()J getPort()I getProtocol()<String>
        getQuery()<String> getRef()<String> getRequestMethod()<String> getRequestProperty(<String>)<String>
        getResponseCode()I getResponseMessage()<String> getURL()<String> setRequestMethod(<String>)
        setRequestProperty(<String><String>)`,
        constants: HTTP,
      },
      HttpsConnection: {
        kind: "interface",
        implements: "HttpConnection",
        abstracts: "getSecurityInfo()<SecurityInfo>",
      },
      InputConnection: {
        kind: "interface",
        implements: "Connection",
        abstracts: "openDataInputStream()<DataInputStream> openInputStream()<InputStream>",
      },
      OutputConnection: {
        kind: "interface",
        implements: "Connection",
        abstracts: "openDataOutputStream()<DataOutputStream> openOutputStream()<OutputStream>",
      },
      SecureConnection: {
        kind: "interface",
        implements: "SocketConnection",
        abstracts: "getSecurityInfo()<SecurityInfo>",
      },
      SecurityInfo: {
        kind: "interface",
        abstracts: `getCipherSuite()<String> getProtocolName()<String> getProtocolVersion()<String>
        getServerCertificate()<Certificate>`,
      },
      ServerSocketConnection: {
        kind: "interface",
        implements: "StreamConnectionNotifier",
        abstracts: "getLocalAddress()<String> getLocalPort()I",
      },
      SocketConnection: {
        kind: "interface",
        implements: "StreamConnection",
        abstracts: `getAddress()<String> getLocalAddress()<String> getLocalPort()I getPort()I getSocketOption(B)I
        setSocketOption(BI)`,
        constants: { DELAY: 0, KEEPALIVE: 2, LINGER: 1, RCVBUF: 3, SNDBUF: 4 },
      },
      StreamConnection: { kind: "interface", implements: "InputConnection OutputConnection" },
      StreamConnectionNotifier: {
        kind: "interface",
        implements: "Connection",
        abstracts: "acceptAndOpen()<StreamConnection>",
      },
      UDPDatagramConnection: {
        kind: "interface",
        implements: "DatagramConnection",
        abstracts: "getLocalAddress()<String> getLocalPort()I",
      },
    },
    "javax/microedition/pki": {
      CertificateException: { type: CertificateException, constants: CERTIFICATE_CONSTANTS },
      Certificate: {
        kind: "interface",
        abstracts: `getIssuer()<String> getNotAfter()J getNotBefore()J getSerialNumber()<String> getSigAlgName()<String>
        getSubject()<String> getType()<String> getVersion()<String>`,
      },
    },
  },
});
