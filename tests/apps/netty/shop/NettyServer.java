package shop;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.epoll.EpollEventLoopGroup;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;

/** {@code NettyServer nio|epoll}, on the port in the property "server.port". */
public final class NettyServer {
    private NettyServer() {}

    public static void main(String[] args) throws InterruptedException {
        ServerBootstrap server = new ServerBootstrap();
        if (args[0].equals("epoll")) {
            server.group(new EpollEventLoopGroup(2)).channel(EpollServerSocketChannel.class);
        } else {
            server.group(new NioEventLoopGroup(2)).channel(NioServerSocketChannel.class);
        }
        server.childHandler(new ChannelInitializer<SocketChannel>() {
            @Override
            protected void initChannel(SocketChannel client) {
                client.pipeline().addLast(new HttpServerCodec(), new HttpObjectAggregator(65536), new Greeter());
            }
        });
        String address = System.getProperty("server.address", "127.0.0.1");
        Channel listener = server.bind(address, Integer.getInteger("server.port")).sync().channel();
        System.out.println("Listening with " + listener.getClass().getSimpleName());
        listener.closeFuture().sync();
    }
}
