package shop;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;

final class Greeter extends SimpleChannelInboundHandler<FullHttpRequest> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        List<String> names = new QueryStringDecoder(request.uri()).parameters().get("name");
        HttpResponseStatus status = names == null ? HttpResponseStatus.BAD_REQUEST : HttpResponseStatus.OK;
        String body = names == null ? "No name" : "Hello " + String.join(" and ", names);
        context.writeAndFlush(new DefaultFullHttpResponse(
                        request.protocolVersion(), status, ByteBufUtil.writeUtf8(context.alloc(), body)))
                .addListener(ChannelFutureListener.CLOSE);
    }
}
