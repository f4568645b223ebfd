"""A stand-in for Discord on loopback TLS, whose simulated players drive the real process.

    async with StandIn(Conditions(latency=0.05)) as discord, Bot(discord, folder):
        table = Table.seat(discord, seats=4)
        await table.open("ocho", match="single")
        await table.play()
        print(percentile(discord.meter.answers, 99))

`server` has `StandIn`, `state` its servers, threads and DMs, `installs` what is allowed in each,
`conditions` what goes wrong, `process` the bot, `players` the people, `crowd` many tables of them
and `meter` the figures. Nothing is imported here, because the measured process imports this
package too.
"""
